#pragma once

#include "engines/blackjack/analysis/action_values.h"
#include "engines/blackjack/analysis/dealer_odds.h"

namespace reckoner::blackjack {

/// The best play of every hand in a graph, against one up card and one shoe.
///
/// Values here are *joint*: when the dealer peeks, they count only the deals in which the dealer has no natural.
/// That keeps them linear in the cards drawn. Dividing by live() gives the value to a player who is asked to act.
class HandSolver {
public:
    /// `shoe` holds the cards not seen at the graph's start, and `dealer[indices[node]]` the dealer's chances once a
    /// node's cards are gone. Hands that the shoe cannot deal get values that mean nothing and carry no weight.
    /// The graph must outlive the solver.
    HandSolver(const Rules& rules, const HandGraph& graph, const Composition& shoe,
               std::span<const DealerChances> dealer, std::span<const int> indices);

    /// The chance that the next card has this value, before the peek is allowed for.
    double drawChance(int node, int value) const;
    /// The chance that the peek lets the hand be played.
    double live(int node) const { return values_[node].live; }

    double stand(int node) const { return values_[node].stand; }
    double hit(int node) const { return values_[node].hit; }
    double doubleDown(int node) const;

    /// What each action but a split is worth to a player who is asked to act. These are not joint values.
    ActionValues choices(int node, int cardsHeld, bool afterSplit) const;
    /// That one more card busts the hand, once the peek is over.
    double bustChance(int node) const;

private:
    struct Values {
        double live = 0;
        double natural = 0;
        double stand = 0;
        double hit = 0;
    };

    Values standing(Total total, const DealerChances& dealer) const;
    /// The mean of `valueOf` over the hands that one more card leads to; a bust adds nothing.
    template <typename ValueOf>
    double afterDraw(int node, ValueOf valueOf) const;

    Rules rules_;
    const HandGraph* graph_;
    Composition shoe_;
    int shoeSize_;
    std::vector<Values> values_;
};

/// Whether the player could take so many of these cards, on a hand of `start`, that the dealer cannot finish.
/// `otherHands` are the split hands that are played as well.
bool couldRunOut(const Composition& unseen, Total start, int up, int otherHands = 0);
/// The cards with one more deck mixed in.
Composition withSpareDeck(Composition unseen);

} // namespace reckoner::blackjack
