#include "engines/blackjack/analysis/advice.h"

#include "engines/blackjack/analysis/split_solver.h"

#include <fmt/format.h>

namespace reckoner::blackjack {
namespace {

DealerChances afterPeek(DealerChances chances) {
    const double live = 1 - chances.natural;
    for (double& chance : chances.totals) {
        chance /= live;
    }
    chances.bust /= live;
    chances.natural = 0;
    return chances;
}

DealerChances chancesFrom(const DealerOdds& dealer, const Composition& unseen) {
    return dealer.chances(unseen, std::array<DrawnCards, 1>{}).front();
}

/// The hands that splitting this one could make, itself included.
int handsFromSplit(const Situation& situation) {
    const std::vector<int>& hand = situation.hand;
    if (hand.size() != 2 || hand[0] != hand[1]) {
        return 1;
    }
    return 1 + std::min(situation.rules.mostHands(hand[0]) - situation.handsOnTable, situation.spareBets);
}

double splitValue(const Situation& situation, const DealerOdds& dealer, int hands) {
    Rules rules = situation.rules;
    rules.doubleAfterSplit = rules.doubleAfterSplit && situation.spareBets > 1;
    const int pair = situation.hand[0];
    CardSets removals;
    const SplitSolver split(rules, pair, hands, removals);
    Composition shoe =
        split.isShortOfCards(situation.unseen, situation.up) ? withSpareDeck(situation.unseen) : situation.unseen;
    const double live = rules.peek ? 1 - chancesFrom(dealer, shoe).natural : 1;
    shoe.add(pair);
    shoe.add(pair);
    return split.value(shoe, dealer.chances(shoe, removals.all())) / live;
}

ActionValues insuranceValues(const Situation& situation) {
    const double natural = static_cast<double>(situation.unseen[kTen]) / situation.unseen.size();
    ActionValues values;
    values[Action::Decline] = 0;
    if (situation.canInsure) {
        values[Action::Insure] = (2 * natural - (1 - natural)) / 2;
    }
    return values;
}

} // namespace

Situation situationOf(const Round& round, const Shoe& shoe) {
    const Cents spareBets = (round.cash() - round.staked()) / round.bet();
    return {.rules = round.rules(),
            .hand = valuesOf(round.activeHand().cards),
            .up = round.upCard().value(),
            .unseen = round.unseen(shoe),
            .insuranceOffered = round.phase() == Phase::Insurance,
            .handsOnTable = static_cast<int>(round.hands().size()),
            .spareBets = static_cast<int>(std::min<Cents>(spareBets, Situation{}.spareBets)),
            .canInsure = round.allows(Action::Insure)};
}

Result<Situation> situationOf(const Rules& rules, std::span<const int> hand, int up, Composition shoe) {
    if (hand.size() < 2) {
        return fail("a hand has at least two cards");
    }
    if (const Total total = totalOf(hand, rules.softAces()); total.bust()) {
        return fail(fmt::format("the hand is bust: it counts {}", total.points));
    }
    std::vector<int> seen(hand.begin(), hand.end());
    seen.push_back(up);
    if (const auto taken = takeCards(shoe, seen); !taken) {
        return fail(taken.error().message);
    }
    if (shoe.size() == 0) {
        return fail("the shoe is empty once the hand and the up card are out: no card is left for the dealer");
    }
    if (rules.isCasino() && rules.peek && (up == kAce || up == kTen) && shoe[kAce + kTen - up] == shoe.size()) {
        return fail("every card left in the shoe gives the dealer blackjack, so the hand is never played");
    }
    return Situation{.rules = rules, .hand = {hand.begin(), hand.end()}, .up = up, .unseen = shoe};
}

Advice advise(const Situation& situation) {
    Rules rules = situation.rules;
    rules.peek = rules.peek && !situation.insuranceOffered;
    const Total total = totalOf(situation.hand, rules.softAces());
    const bool shortOfCards = couldRunOut(situation.unseen, total, situation.up);
    const Composition unseen = shortOfCards ? withSpareDeck(situation.unseen) : situation.unseen;
    const DealerOdds dealer(rules, situation.up);
    const HandGraph graph(total, rules.softAces());
    CardSets removals;
    const std::vector<int> indices = graph.indexIn(removals);
    const HandSolver solver(rules, graph, unseen, dealer.chances(unseen, removals.all()), indices);

    Advice advice{.values = {}, .bustChance = solver.bustChance(0), .dealer = chancesFrom(dealer, unseen)};
    advice.dealer = rules.peek ? afterPeek(advice.dealer) : advice.dealer;
    advice.exact = !shortOfCards;
    if (situation.insuranceOffered) {
        advice.values = insuranceValues(situation);
        return advice;
    }
    advice.values = solver.choices(0, static_cast<int>(situation.hand.size()), situation.handsOnTable > 1);
    if (situation.spareBets == 0) {
        advice.values[Action::Double].reset();
    }
    if (const int hands = handsFromSplit(situation); hands > 1) {
        advice.values[Action::Split] = splitValue(situation, dealer, hands);
        const Total oneCard = Total{}.plus(situation.hand[0], true);
        advice.exact = advice.exact && !couldRunOut(situation.unseen, oneCard, situation.up, hands - 1);
    }
    return advice;
}

} // namespace reckoner::blackjack
