#pragma once

#include "engines/blackjack/analysis/action_values.h"
#include "engines/blackjack/analysis/player_hands.h"

namespace reckoner::blackjack {

/// The best play of every hand in a graph, against one up card and one shoe.
///
/// Values here are *joint*: where a natural takes the first bet and no more, they count only the deals in which the
/// dealer has none. That keeps them linear in the cards drawn. whenAsked() gives the value to a player who is to act.
class HandSolver {
public:
    /// `shoe` holds the cards not seen at the graph's start. Hands that it cannot deal get values that mean nothing
    /// and carry no weight. The graph must outlive the solver.
    HandSolver(const Rules& rules, const PlayerHands& hands, const CardMix& shoe, const DealerOdds& dealer);
    /// One for each of the dealer's shoes: `shoe`, and then with one pair card fewer each time.
    static std::vector<HandSolver> forEachShoe(const Rules& rules, const PlayerHands& hands, CardMix shoe,
                                               const DealerOdds& dealer);

    /// The chance that the next card has this value, before the peek is allowed for.
    double drawChance(int node, int value) const;
    /// The share of deals that joint values count.
    double live(int node) const { return rules_.naturalTakesFirstBetOnly() ? 1 - natural(node) : 1; }

    double stand(int node) const { return values_[node].stand - live(node); }
    /// The better of standing and, where that is allowed, hitting.
    double best(int node) const { return values_[node].best - live(node); }
    bool hits(int node) const { return values_[node].best > values_[node].stand; }
    double doubleDown(int node) const;

    double whenAsked(int node, double joint, bool firstDecision) const;
    /// What each action but a split is worth when asked.
    ActionValues choices(int node, bool afterSplit) const;

private:
    /// With the stake counted back in. That makes a bust worth nothing, so bust hands need no nodes.
    struct Returns {
        double stand = 0;
        double best = 0;
    };

    HandSolver(const Rules& rules, const PlayerHands& hands, const CardMix& shoe, int naturalCard);
    static void solve(std::span<HandSolver> solvers, const DealerOdds& dealer);
    void chooseBestPlays();

    double natural(int node) const { return naturalCard_ == 0 ? 0 : drawChance(node, naturalCard_); }
    /// The mean over the hands that one more card leads to.
    double afterDraw(int node, double Returns::* field) const;

    Rules rules_;
    const PlayerHands* hands_;
    CardMix shoe_;
    int naturalCard_;
    /// By the number of draws, the chance of any one card.
    std::array<double, kBestTotal + 1> perCard_{};
    std::vector<Returns> values_;
};

/// Whether the player could take so many of these cards, on a hand of `start`, that the dealer cannot finish.
/// `otherHands` are the split hands that are played as well.
bool couldRunOut(const Composition& unseen, Total start, int up, int otherHands = 0);
/// The cards with one more deck mixed in.
Composition withSpareDeck(Composition unseen);

} // namespace reckoner::blackjack
