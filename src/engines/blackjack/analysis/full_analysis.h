#pragma once

#include "engines/blackjack/analysis/hand_solver.h"
#include "engines/common/job_control.h"

namespace reckoner::blackjack {

/// Every hand against every up card, from one shoe.
class FullAnalysis {
public:
    explicit FullAnalysis(const Rules& rules) : FullAnalysis(rules, rules.fullShoe()) {}
    /// When cancelled it is left unfinished: roundValue() is then 0, and nothing else may be asked.
    FullAnalysis(const Rules& rules, const CardMix& shoe, const JobControl& control = {});
    // The solvers point at the graph.
    FullAnalysis(const FullAnalysis&) = delete;
    FullAnalysis& operator=(const FullAnalysis&) = delete;

    const Rules& rules() const { return rules_; }
    /// Grown from the empty hand.
    const PlayerHands& graph() const { return graph_; }
    const HandSolver& against(int up) const { return solvers_[up - 1]; }

    /// The choices on the first two cards, which must not be bust.
    ActionValues opening(int first, int second, int up) const;
    /// The chance, given the up card, of being dealt these cards in this order and being asked to play them.
    double playChance(int first, int second, int up) const;
    /// The value of one round, played best.
    double roundValue() const;

private:
    int nodeOf(int first, int second) const { return graph_[graph_[0].next(first)].next(second); }
    double dealChance(int first, int second, int up) const;
    double dealValue(int first, int second, int up) const;

    Rules rules_;
    CardMix shoe_;
    PlayerHands graph_;
    std::vector<HandSolver> solvers_;
    /// Joint values, by pair value and then up card.
    std::array<std::array<std::optional<double>, kTen>, kTen> splits_;
};

struct ShoeValue {
    double value = 0;
    /// False when split hands could together use up the cards.
    bool exact = true;
};

/// The value of the next round from these cards, played best. Fails when they are too few for one hand.
Result<ShoeValue> roundValueOf(const Rules& rules, const Composition& shoe);

} // namespace reckoner::blackjack
