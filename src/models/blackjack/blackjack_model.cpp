#include "models/blackjack/blackjack_model.h"

#include "engines/common/text.h"
#include "models/blackjack/table/chips.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

tl::unexpected<Error> refuseAtTable(const QString& reason) {
    return fail(reason.toStdString());
}

/// The chart's best of the actions that have a value in `allowed`.
std::optional<blackjack::Action> chartPlay(const blackjack::Chart& chart, const blackjack::ChartKey& key,
                                           const blackjack::ActionValues& allowed) {
    const blackjack::ChartCell* cell = chart.find(key);
    if (cell == nullptr) {
        return std::nullopt;
    }
    blackjack::ActionValues values;
    for (const blackjack::Action action : blackjack::kActions) {
        values[action] = allowed[action] ? cell->values[action] : std::nullopt;
    }
    return values.best();
}

} // namespace

BlackjackModel::BlackjackModel(storage::Store& store)
    : ledger_(store), document_(store, kTableDocument), state_(document_.state()) {
    document_.saveAlong([this] { return ledger_.write(); }, [this] { ledger_.forgetWritten(); });
    keepChoicesPossible();
    adviser_.prepare(inRound() ? state_.tableRules() : state_.rules);
    considerDecision();
}

blackjack::HiLoCount BlackjackModel::count() const {
    return blackjack::hiLoCount(state_.round ? state_.round->unseen(state_.shoe) : state_.shoe.remaining());
}

bool BlackjackModel::isBroke() const {
    return !inRound() && state_.drill == Drill::None && state_.bankroll < smallestBet();
}

Result<void> BlackjackModel::buyIn(const QString& dollars) {
    if (inRound()) {
        return refuseAtTable(tr("finish this round first"));
    }
    if (dollars.trimmed().isEmpty()) {
        return refuseAtTable(tr("type an amount of dollars, such as 100"));
    }
    const auto amount = blackjack::parseMoney(dollars.toStdString());
    if (!amount) {
        return fail(amount.error());
    }
    if (state_.bankroll + *amount < smallestBet()) {
        return refuseAtTable(tr("not enough money for a %1 bet").arg(TableWording::money(smallestBet())));
    }
    sweep();
    state_.bankroll += *amount;
    state_.casinoBet = TableState{}.casinoBet;
    keepChoicesPossible();
    if (!state_.rules.isCasino() && deal()) {
        return {};
    }
    publish();
    return {};
}

Result<void> BlackjackModel::cashOut() {
    if (inRound()) {
        return refuseAtTable(tr("finish this round first"));
    }
    sweep();
    state_.bankroll = 0;
    state_.drill = Drill::None;
    publish();
    return {};
}

blackjack::Cents BlackjackModel::smallestBet() const {
    return state_.rules.isCasino() ? kChips.front() : blackjack::kClassroomBet;
}

blackjack::Cents BlackjackModel::bet() const {
    return state_.rules.isCasino() ? state_.casinoBet : blackjack::kClassroomBet;
}

Result<void> BlackjackModel::checkBet(blackjack::Cents amount) const {
    if (!state_.rules.isCasino()) {
        return refuseAtTable(tr("every classroom round stakes %1").arg(TableWording::money(bet())));
    }
    if (inRound()) {
        return refuseAtTable(tr("the bet cannot change during a round"));
    }
    if (amount > kTableLimit) {
        return refuseAtTable(tr("the table's limit is %1").arg(TableWording::money(kTableLimit)));
    }
    if (amount > state_.bankroll && state_.drill == Drill::None) {
        return refuseAtTable(tr("a bet of %1 is above the bankroll of %2")
                                 .arg(TableWording::money(amount), TableWording::money(state_.bankroll)));
    }
    return {};
}

Result<void> BlackjackModel::setBet(blackjack::Cents amount) {
    return checkBet(amount).map([&] {
        sweep();
        state_.casinoBet = std::max<blackjack::Cents>(amount, 0);
        publish();
    });
}

Result<void> BlackjackModel::deal() {
    if (inRound()) {
        return refuseAtTable(tr("finish this round first"));
    }
    if (bet() == 0) {
        return refuseAtTable(tr("place a bet first: click the chips, or press 1 to 5"));
    }
    const TableState before = state_;
    sweep();
    const DrillHands hands = drillHands(state_.drill);
    const bool isDrill = !hands.isEmpty();
    if (isDrill) {
        state_.shoe.stack(hands.pick(drillRandom_));
    }
    const blackjack::Cents cash = isDrill ? blackjack::kMaxMoney : state_.bankroll;
    auto round = blackjack::Round::deal(state_.rules, bet(), cash, state_.shoe);
    if (!round) {
        state_ = before;
        return fail(round.error());
    }
    state_.round = std::move(*round);
    state_.roundIsDrill = isDrill;
    ++roundSerial_;
    afterMove();
    return {};
}

Result<void> BlackjackModel::play(blackjack::Action action) {
    if (!state_.round) {
        return refuseAtTable(tr("deal first"));
    }
    const auto cell = blackjack::chartKeyOf(*state_.round);
    return state_.round->play(action, state_.shoe).map([&] {
        const blackjack::ActionValues values = adviser_.adviceNow().values;
        Decision decision{cell, action, values.best(), values.cost(action)};
        if (cell && decision.isMistake()) {
            decision.followsChart = chartPlay(adviser_.chart(state_.round->rules()), *cell, values) == action;
        }
        state_.decisions.push_back(decision);
        afterMove();
    });
}

void BlackjackModel::clearTable() {
    if (!inRound()) {
        sweep();
        publish();
    }
}

void BlackjackModel::setRules(const blackjack::Rules& rules) {
    if (rules == state_.rules) {
        return;
    }
    state_.rules = rules;
    if (!inRound()) {
        sweep();
        state_.shoe = blackjack::Shoe(rules, Random::freshSeed());
        adviser_.prepare(rules);
    }
    keepChoicesPossible();
    publish();
}

Result<void> BlackjackModel::shuffle(const QString& seed) {
    if (inRound()) {
        return refuseAtTable(tr("finish this round first"));
    }
    const std::string text = seed.trimmed().toStdString();
    const auto number = text.empty() ? Random::freshSeed() : parseInteger<std::uint64_t>(text);
    if (!number) {
        return refuseAtTable(
            tr("a seed is a whole number from 0 to %1, not %2").arg(QString::number(UINT64_MAX), toQt(quote(text))));
    }
    sweep();
    state_.shoe = blackjack::Shoe(state_.rules, *number);
    drillRandom_ = Random(~*number);
    publish();
    return {};
}

bool BlackjackModel::offers(Drill drill) const {
    return drill == Drill::None || !drillHands(drill).isEmpty();
}

void BlackjackModel::setDrill(Drill drill) {
    state_.drill = drill;
    keepChoicesPossible();
    publish();
}

void BlackjackModel::clearHistory() {
    ledger_.clearHistory();
    keepChoicesPossible();
    publish();
}

DrillHands BlackjackModel::drillHands(Drill drill) const {
    return {drill, state_.rules, drill == Drill::Missed ? ledger_.scores(state_.rules.game) : CellScores{}};
}

// The shuffle comes now rather than at the deal, so that the count is right while the bet is chosen.
void BlackjackModel::sweep() {
    if (state_.tableRules() != state_.rules) {
        state_.shoe = blackjack::Shoe(state_.rules, Random::freshSeed());
    }
    state_.shoe.beginRound();
    state_.round.reset();
    state_.roundIsDrill = false;
    state_.decisions.clear();
}

void BlackjackModel::afterMove() {
    if (const blackjack::Round& round = *state_.round; round.finished()) {
        state_.bankroll += state_.roundIsDrill ? 0 : round.net();
        ledger_.enter(state_, adviser_.chart(round.rules()).roundValue);
        adviser_.prepare(state_.rules);
        keepChoicesPossible();
    }
    considerDecision();
    publish();
}

void BlackjackModel::keepChoicesPossible() {
    if (!offers(state_.drill)) {
        state_.drill = Drill::None;
    }
    if (state_.drill == Drill::None && state_.bankroll >= kChips.front()) {
        state_.casinoBet = std::min(state_.casinoBet, state_.bankroll - state_.bankroll % kChips.front());
    }
}

void BlackjackModel::considerDecision() {
    adviser_.consider(inRound() ? std::optional(blackjack::situationOf(*state_.round, state_.shoe)) : std::nullopt);
}

void BlackjackModel::publish() {
    document_.set(state_);
    document_.saveNow();
    emit changed();
}

} // namespace reckoner::models
