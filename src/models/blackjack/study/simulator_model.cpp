#include "models/blackjack/study/simulator_model.h"

#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {

SimulatorModel::SimulatorModel(QObject* parent) : QObject(parent) {
    settings_.rounds = kShortRun;
    settings_.threads = coreCount();
    connect(&job_, &BackgroundJob::progressed, this, &SimulatorModel::progressed);
    connect(&job_, &BackgroundJob::failed, this, &SimulatorModel::changed);
}

void SimulatorModel::setRules(const blackjack::Rules& rules) {
    if (std::exchange(settings_.rules, rules) != rules) {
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

void SimulatorModel::setSpread(const QString& text) {
    if (std::exchange(spreadText_, text) != text) {
        settingsChanged();
    }
}

void SimulatorModel::setBankroll(int units) {
    bankroll_ = units;
    emit changed();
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
    const auto spread = blackjack::parseBetSpread(settings_.rules.isCasino() ? spreadText_.toStdString() : "");
    problem_ = spread ? QString() : toQt(spread.error());
    settings_.spread = spread.value_or(blackjack::BetSpread{});
    if (spread && active_ && settings_.rounds <= kShortRun) {
        start(kTypingPause);
    }
    emit changed();
}

void SimulatorModel::run() {
    if (problem_.isEmpty()) {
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
    emit progressed(0);
}

void SimulatorModel::stop() {
    earlyEnd_.request_stop();
}

} // namespace reckoner::models
