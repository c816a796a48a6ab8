#include "models/blackjack/drills/drill_model.h"

#include "engines/blackjack/report/index_text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

std::chrono::milliseconds flashTime(int streak) {
    constexpr int kSlowest = 1100;
    constexpr int kQuickest = 400;
    constexpr int kStep = 100;
    return std::chrono::milliseconds(kSlowest - kStep * std::min(streak, (kSlowest - kQuickest) / kStep));
}

} // namespace

DrillModel::DrillModel(BlackjackModel& table, BlackjackTrainer& trainer) : table_(table), trainer_(trainer) {
    connect(&table, &BlackjackModel::changed, this, &DrillModel::followTable);
    connect(&book_, &StrategyBook::ready, this, [this] {
        if (!exercise_) {
            setNext();
        }
    });
    connect(&flash_, &QTimer::timeout, this, &DrillModel::advance);
    followTable();
}

void DrillModel::followTable() {
    const TableState& state = table_.state();
    if (state.drill != drill_ || (isOn() && state.rules != rules_)) {
        drill_ = state.drill;
        rules_ = state.rules;
        mark_.reset();
        setNext();
    }
}

void DrillModel::setNext() {
    flash_.stop();
    hand_.reset();
    exercise_.reset();
    ++serial_;
    if (isCountingDrill(drill_)) {
        exercise_.emplace(drill_, rules_.decks, random_);
    } else if (isOn() && !book_.has(rules_, drill_ == Drill::Indices)) {
        book_.request(rules_, drill_ == Drill::Indices);
    } else if (isOn()) {
        hand_ = drill_ == Drill::Indices ? HandQuestion::byIndex(book_, random_)
                                         : HandQuestion::byChart(table_.drillHands(drill_), book_, random_);
    }
    emit changed();
}

Tableau DrillModel::tableau() const {
    if (hand_) {
        return Tableau::ofCards(std::span(hand_->cards).first(1), std::span(hand_->cards).subspan(1),
                                rules_.softAces());
    }
    return exercise_ && !exercise_->shown().empty() ? Tableau::ofCards({}, exercise_->shown(), true) : Tableau{};
}

QString DrillModel::sign() const {
    if (exercise_ && !exercise_->discards() && exercise_->shown().empty()) {
        return exercise_->asks() ? question() : tr("Count from 0");
    }
    return hand_ && hand_->index ? tr("True count %1").arg(TableWording::signedNumber(hand_->trueCount, 0)) : QString();
}

QString DrillModel::title() const {
    return TableWording::drill(drill_);
}

QString DrillModel::instruction() const {
    if (exercise_) {
        return exercise_->instruction();
    }
    if (!hand_) {
        return {};
    }
    return hand_->cell ? tr("You have %1.").arg(toQt(describe(*hand_->cell))) : tr("Do you insure?");
}

Result<void> DrillModel::play(blackjack::Action action) {
    if (!hand_ || !hand_->allowed[action]) {
        return fail(tr("that is not a choice here").toStdString());
    }
    const HandQuestion asked = *hand_;
    const Decision decision = asked.decision(action);
    const bool right = !decision.isMistake();
    // The next hand is on the table by the time this is read, so it says which hand it is about.
    const QString answer = TableWording::action(asked.answer);
    mark_ = {right, right ? tr("Right: %1").arg(answer) : tr("%1, not %2").arg(answer, TableWording::action(action)),
             asked.index ? tr("That was %1 at a count of %2. %3.")
                               .arg(asked.cell ? toQt(describe(*asked.cell)) : tr("insurance"),
                                    TableWording::signedNumber(asked.trueCount, 0), toQt(indexRule(*asked.index)))
                         : tr("That was %1.").arg(toQt(describe(*asked.cell)))};
    trainer_.addScore(idOf(drill_), right);
    table_.enterDrill(asked.cards, decision);
    setNext();
    return {};
}

QString DrillModel::nextStep() const {
    if (!exercise_ || exercise_->asks() || flash_.isActive()) {
        return {};
    }
    return exercise_->hasStarted() ? tr("Next") : tr("Start");
}

void DrillModel::proceed() {
    if (nextStep().isEmpty()) {
        return;
    }
    if (!exercise_->hasStarted()) {
        mark_.reset();
        stopwatch_.start();
    }
    if (drill_ == Drill::Flash) {
        flash_.start(flashTime(score().streak));
    }
    advance();
}

void DrillModel::advance() {
    exercise_->advance();
    ++serial_;
    if (exercise_->asks()) {
        flash_.stop();
        milliseconds_ = static_cast<int>(std::clamp<qint64>(stopwatch_.elapsed(), 1, INT_MAX));
    }
    emit changed();
}

QString DrillModel::question() const {
    return exercise_ && exercise_->asks() ? exercise_->question() : QString();
}

Result<void> DrillModel::answer(const QString& text) {
    if (question().isEmpty()) {
        return fail(tr("nothing is being asked").toStdString());
    }
    return CountTrail::readNumber(text).map([this](double given) {
        mark_ = exercise_->mark(given);
        trainer_.addScore(idOf(drill_), mark_->right);
        if (drill_ == Drill::Countdown && mark_->right) {
            trainer_.addCountdown(milliseconds_);
            mark_->reason = tr("In %1. Your best is %2.")
                                .arg(TableWording::seconds(milliseconds_),
                                     TableWording::seconds(trainer_.record().bestCountdownMs));
        }
        setNext();
    });
}

void DrillModel::skipQuestion() {
    mark_.reset();
    setNext();
}

PracticeScore DrillModel::score() const {
    return trainer_.record().scores.value(idOf(drill_));
}

} // namespace reckoner::models
