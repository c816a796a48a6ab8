#pragma once

#include "engines/blackjack/analysis/hand_solver.h"

namespace reckoner::blackjack {

/// The value of splitting one kind of pair, resplitting whenever that is allowed.
///
/// Cards that other hands draw unseen do not change a hand's value, so only their second cards matter, and of those
/// only whether each was a pair card. Writing "not a pair card" as "any card less a pair card" leaves a weighted sum
/// of single hands, each played from the shoe less some number of pair cards.
class SplitSolver {
public:
    SplitSolver(const Rules& rules, int pairValue, int mostHands);

    /// The joint value (see HandSolver) of all the hands. `unseen` lacks the up card and the pair.
    double value(CardMix unseen, const DealerOdds& dealer) const;
    /// Whether one of those single hands could use up the cards that are left without the pair.
    bool isShortOfCards(Composition unseen, int up) const;

private:
    /// How often a hand counts in the sum, by whether its second card is a pair card that it has to keep.
    struct Weight {
        double unpaired = 0;
        double paired = 0;
    };

    void addDeals(int hands, int unpaired);
    void addHands(int pairCards, int otherUnpaired, Weight weight);
    double weightedHand(const HandSolver& solver, Weight weight) const;

    Rules rules_;
    int pairValue_;
    int mostHands_;
    PlayerHands hands_;
    /// By the number of further pair cards gone.
    std::vector<Weight> weights_;
};

} // namespace reckoner::blackjack
