#pragma once

#include "engines/blackjack/analysis/hand_solver.h"

namespace reckoner::blackjack {

/// Every hand against every up card, from a full shoe.
class FullAnalysis {
public:
    explicit FullAnalysis(const Rules& rules);
    // The solvers point at the graph.
    FullAnalysis(const FullAnalysis&) = delete;
    FullAnalysis& operator=(const FullAnalysis&) = delete;

    /// Grown from the empty hand.
    const HandGraph& graph() const { return graph_; }
    const HandSolver& against(int up) const { return solvers_[up - 1]; }

    /// The choices on the first two cards, which must not be bust.
    ActionValues opening(int first, int second, int up) const;
    /// The chance, given the up card, of being dealt these cards in this order and getting past the peek.
    double playChance(int first, int second, int up) const;
    /// The value of one round, played best.
    double roundValue() const;

private:
    int nodeOf(int first, int second) const { return graph_[graph_[0].next(first)].next(second); }
    double dealChance(int first, int second, int up) const;
    double dealValue(int first, int second, int up) const;

    Rules rules_;
    HandGraph graph_;
    std::vector<HandSolver> solvers_;
    /// Joint values, by pair value and then up card.
    std::array<std::array<std::optional<double>, kTen>, kTen> splits_;
};

} // namespace reckoner::blackjack
