#include "models/blackjack/study/simulator_model.h"

#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {

SimulatorModel::SimulatorModel(storage::Store& store) : counter_(store, "blackjack.counter") {
    settings_.rounds = kShortRun;
    settings_.threads = coreCount();
    connect(&job_, &BackgroundJob::progressed, this, &SimulatorModel::progressed);
    connect(&job_, &BackgroundJob::busyChanged, this, &SimulatorModel::changed);
    connect(&job_, &BackgroundJob::failed, this, &SimulatorModel::changed);
}

void SimulatorModel::setRules(const blackjack::Rules& rules) {
    if (std::exchange(settings_.rules, rules) != rules) {
        valuesJob_.cancel();
        countValues_.clear();
        settingsChanged();
    }
}

void SimulatorModel::setRounds(std::int64_t rounds) {
    if (std::exchange(settings_.rounds, rounds) != rounds) {
        settingsChanged();
    }
}

void SimulatorModel::setSeed(std::uint64_t seed) {
    if (std::exchange(settings_.seed, seed) != seed) {
        settingsChanged();
    }
}

void SimulatorModel::setCounter(const CounterSettings& counter) {
    counter_.set(counter);
    const auto chosen = bets();
    const bool playsTheSame = counts() && chosen && CounterSettings::spreadOf(*chosen) == settings_.spread &&
                              counter.playsIndices == settings_.indices && checkStakes(counter.stakes) &&
                              problem_.isEmpty();
    if (playsTheSame) {
        emit changed();
    } else {
        settingsChanged();
    }
}

void SimulatorModel::setBet(int row, blackjack::Cents amount) {
    CounterSettings counter = counter_.state();
    counter.ownBets = bets();
    if (counter.ownBets) {
        const blackjack::Cents units = (amount + counter.stakes.minimum / 2) / counter.stakes.minimum;
        counter.ownBets->at(row) = static_cast<int>(std::clamp<blackjack::Cents>(units, 0, blackjack::kMostBetUnits));
        setCounter(counter);
    }
}

std::optional<CounterSettings::Bets> SimulatorModel::bets() const {
    const blackjack::Stakes& stakes = counter_->stakes;
    if (!checkStakes(stakes) || (!counter_->ownBets && countValues_.empty())) {
        return std::nullopt;
    }
    auto units = counter_->ownBets.value_or(CounterSettings::betsOf(bestSpread(countValues_, stakes)));
    for (int& bet : units) {
        bet = static_cast<int>(std::min<blackjack::Cents>(bet, stakes.maximum / stakes.minimum));
    }
    return units;
}

std::optional<double> SimulatorModel::advantageAt(int row) const {
    CounterSettings::Bets onlyThere{};
    onlyThere.at(row) = 1;
    const blackjack::Outlook outlook = outlookOf(countValues_, CounterSettings::spreadOf(onlyThere));
    return outlook.averageBet > 0 ? std::optional(outlook.value.mean / outlook.averageBet) : std::nullopt;
}

std::optional<blackjack::Outlook> SimulatorModel::computed() const {
    const bool isKnown = counts() && counter_->playsIndices && !countValues_.empty() && bets();
    return isKnown ? std::optional(outlookOf(countValues_, settings_.spread)) : std::nullopt;
}

std::optional<blackjack::Outlook> SimulatorModel::simulated() const {
    return result_ ? std::optional(blackjack::Outlook{result_->value, result_->averageBet}) : std::nullopt;
}

void SimulatorModel::requestCountValues() {
    if (!countValues_.empty() || valuesJob_.isRunning()) {
        return;
    }
    valuesJob_.start([rules = settings_.rules](
                         const JobControl& control) { return blackjack::countValues(rules, coreCount(), control); },
                     [this](std::vector<blackjack::CountValue> values) {
                         countValues_ = std::move(values);
                         setCounter(counter_.state());
                     });
}

void SimulatorModel::setActive(bool active) {
    active_ = active;
    if (active && !result_ && !isRunning()) {
        settingsChanged();
    }
}

void SimulatorModel::settingsChanged() {
    constexpr std::chrono::milliseconds kTypingPause{150};
    job_.cancel();
    result_.reset();
    const Result<void> sound = counts() ? checkStakes(counter_->stakes) : Result<void>();
    const auto chosen = counts() ? bets() : std::nullopt;
    problem_ = sound ? QString() : toQt(sound.error());
    settings_.spread = chosen ? CounterSettings::spreadOf(*chosen) : blackjack::BetSpread{};
    settings_.indices = counts() && counter_->playsIndices;
    if (counts() && active_) {
        requestCountValues();
    }
    if ((chosen || !counts()) && active_ && settings_.rounds <= kShortRun) {
        start(kTypingPause);
    }
    emit changed();
}

void SimulatorModel::run() {
    if (problem_.isEmpty() && (!counts() || bets())) {
        result_.reset();
        start({});
        emit changed();
    }
}

void SimulatorModel::start(std::chrono::milliseconds delay) {
    earlyEnd_ = {};
    job_.start(
        [settings = settings_, end = earlyEnd_](const JobControl& control) {
            // Cancelling the job drops its result, so stop() has a source of its own, which cancelling also trips.
            const std::stop_callback onCancel(control.stop, [&end] { end.request_stop(); });
            return blackjack::simulate(settings, {end.get_token(), control.onProgress});
        },
        [this](Result<blackjack::SimulationResult> result) {
            if (!result) {
                problem_ = toQt(result.error());
            } else if (result->value.rounds > 0) {
                result_ = std::move(*result);
            }
            emit changed();
        },
        delay);
}

void SimulatorModel::stop() {
    earlyEnd_.request_stop();
}

} // namespace reckoner::models
