#include "engines/blackjack/analysis/advice.h"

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

/// `ruledOut` is the value that the peek has shown the hole card not to have, or 0.
double bustChance(Total total, bool softAces, const CardMix& unseen, int ruledOut) {
    double busts = 0;
    double all = 0;
    for (int value = kAce; value <= kTen; ++value) {
        CardMix rest = unseen;
        rest.remove(value);
        const double weight = unseen[value] * (ruledOut == 0 ? 1 : rest.size() - rest[ruledOut]);
        all += weight;
        busts += total.plus(value, softAces).bust() ? weight : 0;
    }
    return busts / all;
}

bool isFirstDecision(const Situation& situation) {
    return situation.hand.size() == 2 && situation.handsOnTable == 1;
}

/// The hands that splitting this one could make, itself included.
int handsFromSplit(const Situation& situation) {
    const std::vector<int>& hand = situation.hand;
    if (hand.size() != 2 || hand[0] != hand[1]) {
        return 1;
    }
    return 1 + std::min(situation.rules.mostHands(hand[0]) - situation.handsOnTable, situation.spareBets);
}

} // namespace

HandAnalysis::HandAnalysis(const Situation& situation)
    : situation_(situation), hands_(situation.rules, situation.hand) {
    if (const int hands = handsFromSplit(situation); hands > 1) {
        Rules rules = situation.rules;
        rules.doubleAfterSplit = rules.doubleAfterSplit && situation.spareBets > 1;
        split_.emplace(rules, situation.hand[0], hands);
    }
}

ActionValues HandAnalysis::values(const DealerOdds& dealer, const CardMix& unseen) const {
    const bool afterSplit = situation_.handsOnTable > 1;
    const bool splitAce = afterSplit && situation_.hand[0] == kAce;
    const HandSolver solver(situation_.rules, hands_, unseen, dealer);
    ActionValues values = solver.choices(0, afterSplit);
    if (situation_.spareBets == 0 || splitAce) {
        values[Action::Double].reset();
    }
    if (splitAce && !situation_.rules.hitSplitAces) {
        values[Action::Hit].reset();
    }
    if (split_) {
        values[Action::Split] = solver.whenAsked(0, split_->value(unseen, dealer), isFirstDecision(situation_));
    }
    return values;
}

bool HandAnalysis::isShortOfCardsToSplit(const Composition& unseen, int up) const {
    return split_ && split_->isShortOfCards(unseen, up);
}

double insuranceValue(const CardMix& unseen) {
    const double natural = unseen[kTen] / unseen.size();
    return (2 * natural - (1 - natural)) / 2;
}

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
    if (rules.isCharlie(static_cast<int>(hand.size()) - 1)) {
        return fail("the hand has already won as a Charlie, before its last card");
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

Advice advise(const Situation& situation, const JobControl& control) {
    const Rules& rules = situation.rules;
    const Total total = totalOf(situation.hand, rules.softAces());
    const bool shortOfCards = couldRunOut(situation.unseen, total, situation.up);
    const Composition unseen = shortOfCards ? withSpareDeck(situation.unseen) : situation.unseen;
    const DealerOdds dealer(rules, situation.up);
    const bool peeked = !situation.insuranceOffered && rules.hasPeeked(isFirstDecision(situation));

    Advice advice{.values = {},
                  .bustChance = bustChance(total, rules.softAces(), unseen, peeked ? dealer.naturalCard() : 0),
                  .dealer = peeked ? afterPeek(dealer.chances(unseen)) : dealer.chances(unseen),
                  .exact = !shortOfCards};
    if (situation.insuranceOffered) {
        advice.values[Action::Decline] = 0;
        if (situation.canInsure) {
            advice.values[Action::Insure] = insuranceValue(situation.unseen);
        }
        return advice;
    }
    const HandAnalysis analysis(situation);
    if (control.stopRequested()) {
        return advice;
    }
    advice.values = analysis.values(dealer, unseen);
    if (analysis.isShortOfCardsToSplit(situation.unseen, situation.up)) {
        advice.values[Action::Split] = analysis.values(dealer, withSpareDeck(situation.unseen))[Action::Split];
    }
    if (const int hands = handsFromSplit(situation); hands > 1) {
        const Total oneCard = Total{}.plus(situation.hand[0], true);
        advice.exact = advice.exact && !couldRunOut(situation.unseen, oneCard, situation.up, hands - 1);
    }
    return advice;
}

} // namespace reckoner::blackjack
