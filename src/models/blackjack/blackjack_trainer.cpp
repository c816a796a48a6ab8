#include "models/blackjack/blackjack_trainer.h"

#include "engines/common/text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

#include <cmath>

namespace reckoner::models {
namespace {

constexpr const char* kTrainerDocument = "blackjack.trainer";
constexpr std::array kCountModeIds{"hidden", "shown", "quiz"};

std::pair<int, std::size_t> momentAt(const BlackjackModel& table) {
    return {table.roundSerial(), table.state().round ? table.state().round->actions().size() : 0};
}

} // namespace

QJsonObject TrainerOptions::toJson() const {
    return {{"alwaysAdvise", alwaysAdvise},
            {"pointOutMistakes", pointOutMistakes},
            {"count", kCountModeIds.at(static_cast<std::size_t>(count))}};
}

TrainerOptions TrainerOptions::fromJson(const QJsonObject& json) {
    TrainerOptions options;
    options.alwaysAdvise = json["alwaysAdvise"].toBool(options.alwaysAdvise);
    options.pointOutMistakes = json["pointOutMistakes"].toBool(options.pointOutMistakes);
    const auto id = std::find(kCountModeIds.begin(), kCountModeIds.end(), json["count"].toString());
    options.count = id == kCountModeIds.end() ? options.count : static_cast<CountMode>(id - kCountModeIds.begin());
    return options;
}

BlackjackTrainer::BlackjackTrainer(storage::Store& store, const BlackjackModel& table)
    : table_(table), options_(store, kTrainerDocument), moment_(momentAt(table)) {
    connect(&table, &BlackjackModel::changed, this, &BlackjackTrainer::followTable);
}

void BlackjackTrainer::setOptions(const TrainerOptions& options) {
    options_.set(options);
    if (options.count != CountMode::Quiz) {
        askedCount_.reset();
        mark_.reset();
    }
    emit changed();
}

void BlackjackTrainer::requestAdvice() {
    adviceRequested_ = true;
    emit changed();
}

std::optional<Decision> BlackjackTrainer::decisionToMention() const {
    const TableState& state = table_.state();
    if (state.decisions.empty() || !(options_->pointOutMistakes || state.roundIsDrill)) {
        return std::nullopt;
    }
    const auto mistake =
        std::find_if(state.decisions.rbegin(), state.decisions.rend(), std::mem_fn(&Decision::isMistake));
    if (mistake != state.decisions.rend()) {
        return *mistake;
    }
    return state.roundIsDrill ? std::optional(state.decisions.back()) : std::nullopt;
}

QString BlackjackTrainer::question() const {
    if (!askedCount_) {
        return {};
    }
    return asksTrueCount() ? tr("With %1 decks left, what is the true count?").arg(askedCount_->decksLeft(), 0, 'f', 1)
                           : tr("What is the running count?");
}

Result<void> BlackjackTrainer::answer(const QString& text) {
    bool isNumber = false;
    const double given = text.trimmed().replace(QChar(0x2212), '-').replace(',', '.').toDouble(&isNumber);
    if (!askedCount_ || !isNumber || !std::isfinite(given)) {
        return fail(tr("%1 is not a count, such as -2 or 3").arg(toQt(quote(text.toStdString()))).toStdString());
    }
    // Counters round the true count up, down or to the nearest, so all of those are right.
    const bool right = asksTrueCount() ? std::abs(given - askedCount_->trueCount()) < 1 : given == askedCount_->running;
    ++asked_;
    answeredRight_ += right ? 1 : 0;
    mark_ = {right, tr("%1 Running %2, true %3. Score: %4 of %5.")
                        .arg(right ? tr("Right.") : tr("No."), TableWording::signedNumber(askedCount_->running, 0),
                             TableWording::signedNumber(askedCount_->trueCount(), 1))
                        .arg(answeredRight_)
                        .arg(asked_)};
    skipQuestion();
    return {};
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
    if (justEnded && options_->count == CountMode::Quiz && round->rules().isCasino() &&
        ++roundsSinceQuestion_ >= kRoundsPerQuestion) {
        roundsSinceQuestion_ = 0;
        askedCount_ = table_.count();
    }
    emit changed();
}

} // namespace reckoner::models
