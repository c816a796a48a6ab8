#pragma once

#include "engines/chess/solver/search/team.h"

namespace reckoner::chess::solver {

/// Decides mates in two, where nearly all the time of a directmate goes. It remembers defences that have worked.
class TwoMover {
public:
    explicit TwoMover(Worker& worker) : worker_(worker) {}

    /// Whether the side to move mates in at most two moves.
    bool wins(const Position& position);

private:
    bool search(const Position& position);
    bool holds(const Position& position, Move& favourite);

    Worker& worker_;
    Move latest_{};
    /// By the attacker's move, the defence that last refuted it.
    std::array<Move, 64 * 64> answers_{};
};

} // namespace reckoner::chess::solver
