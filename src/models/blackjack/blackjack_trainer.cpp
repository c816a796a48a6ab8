#include "models/blackjack/blackjack_trainer.h"

#include "models/blackjack/table_wording.h"

#include <cmath>

namespace reckoner::models {
namespace {

constexpr const char* kTrainerDocument = "blackjack.trainer";
constexpr const char* kPracticeDocument = "blackjack.practice";
constexpr std::array kCountModeIds{"hidden", "shown", "quiz"};

std::pair<int, std::size_t> momentAt(const BlackjackModel& table) {
    return {table.roundSerial(), table.state().round ? table.state().round->actions().size() : 0};
}

} // namespace

QJsonObject TrainerOptions::toJson() const {
    return {{"alwaysAdvise", alwaysAdvise},
            {"pointOutMistakes", pointOutMistakes},
            {"sounds", sounds},
            {"count", kCountModeIds.at(static_cast<std::size_t>(count))}};
}

TrainerOptions TrainerOptions::fromJson(const QJsonObject& json) {
    TrainerOptions options;
    options.alwaysAdvise = json["alwaysAdvise"].toBool(options.alwaysAdvise);
    options.pointOutMistakes = json["pointOutMistakes"].toBool(options.pointOutMistakes);
    options.count = storedChoice(kCountModeIds, json["count"].toString(), options.count);
    options.sounds = json["sounds"].toBool(options.sounds);
    return options;
}

BlackjackTrainer::BlackjackTrainer(storage::Store& store, const BlackjackModel& table)
    : table_(table), options_(store, kTrainerDocument), record_(store, kPracticeDocument), moment_(momentAt(table)) {
    connect(&table, &BlackjackModel::changed, this, &BlackjackTrainer::followTable);
}

void BlackjackTrainer::setOptions(const TrainerOptions& options) {
    options_.set(options);
    if (options.count != CountMode::Quiz) {
        askedCount_.reset();
        mark_.reset();
    }
    emit optionsChanged();
    emit changed();
}

void BlackjackTrainer::requestAdvice() {
    adviceRequested_ = true;
    emit changed();
}

std::optional<Decision> BlackjackTrainer::decisionToMention() const {
    const std::vector<Decision>& decisions = table_.state().decisions;
    for (const auto isWorthIt : {&Decision::isMistake, &Decision::isNoteworthy}) {
        const auto found = std::find_if(decisions.rbegin(), decisions.rend(), std::mem_fn(isWorthIt));
        if (found != decisions.rend() && options_->pointOutMistakes) {
            return *found;
        }
    }
    return std::nullopt;
}

QString BlackjackTrainer::question() const {
    if (!askedCount_) {
        return {};
    }
    return asksTrueCount() ? tr("Judging by the discard tray, what is the true count?")
                           : tr("What is the running count?");
}

Result<void> BlackjackTrainer::answer(const QString& text) {
    if (!askedCount_) {
        return fail(tr("nothing is being asked").toStdString());
    }
    return CountTrail::readNumber(text).map([this](double given) {
        mark_ = asksTrueCount() ? markTrueCount(given) : trail_.mark(given);
        ++asked_;
        addScore(PracticeRecord::kQuizId, mark_->right);
        trail_.start = askedCount_->running;
        trail_.lines.clear();
        skipQuestion();
    });
}

QuizMark BlackjackTrainer::markTrueCount(double given) const {
    // Counters round the true count up, down or to the nearest, so all of those are right.
    const bool right = std::abs(given - askedCount_->trueCount()) < 1;
    const QString count = TableWording::signedNumber(askedCount_->trueCount(), 1);
    const QString division = tr("A running count of %1, over %2 decks.")
                                 .arg(TableWording::signedNumber(askedCount_->running, 0))
                                 .arg(askedCount_->decksLeft(), 0, 'f', 1);
    return right ? QuizMark{true, tr("Right: %1").arg(count), division}
                 : QuizMark{false, tr("The true count is %1").arg(count), division + '\n' + trail_.text()};
}

void BlackjackTrainer::addScore(const QString& id, bool right) {
    record_.update([&](PracticeRecord& record) { record.scores[id].add(right); });
}

void BlackjackTrainer::addCountdown(int milliseconds) {
    if (record_->bestCountdownMs == 0 || milliseconds < record_->bestCountdownMs) {
        record_.update([=](PracticeRecord& record) { record.bestCountdownMs = milliseconds; });
    }
}

void BlackjackTrainer::extendTrail(const blackjack::Round& round) {
    constexpr std::size_t kMostLines = 2 * kRoundsPerQuestion;
    const std::uint64_t shuffles = table_.state().shoe.shuffles();
    const std::vector<blackjack::Card> cards = round.dealtCards();
    const int before = table_.count().running - CountTrail::countOf(cards);
    if (std::exchange(trailShuffles_, shuffles) != shuffles || trail_.running() != before) {
        trail_.start = before;
        trail_.lines.clear();
    }
    trail_.lines.push_back(cards);
    if (trail_.lines.size() > kMostLines) {
        trail_.start += CountTrail::countOf(trail_.lines.front());
        trail_.lines.erase(trail_.lines.begin());
    }
}

void BlackjackTrainer::skipQuestion() {
    askedCount_.reset();
    emit changed();
}

void BlackjackTrainer::followTable() {
    const auto moment = momentAt(table_);
    const auto& round = table_.state().round;
    if (moment.first != moment_.first || !round) {
        askedCount_.reset();
        mark_.reset();
    }
    adviceRequested_ = adviceRequested_ && moment == moment_;
    moment_ = moment;

    const bool justEnded = round && round->finished() && std::exchange(countedSerial_, moment.first) != moment.first;
    if (justEnded && options_->count == CountMode::Quiz && round->rules().isCasino()) {
        extendTrail(*round);
        if (++roundsSinceQuestion_ >= kRoundsPerQuestion) {
            roundsSinceQuestion_ = 0;
            askedCount_ = table_.count();
        }
    }
    emit changed();
}

} // namespace reckoner::models
