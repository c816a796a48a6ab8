#pragma once

#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// A change of one piece.
struct Cure {
    Setup setup;
    /// "Move the white rook from h1 to g1"
    std::string text;
    Bitboard squares = 0;
};

struct Cures {
    /// Those that leave a sound problem with only the intended key: removals, moves, exchanges for another kind of
    /// piece and then additions, the slightest of each first. None if the problem is sound as it stands.
    std::vector<Cure> changes = {};
    /// Each of these pieces can be taken off, on its own, without losing the key or letting in another solution.
    Bitboard idle = 0;
};

/// `key` is one of the solution's. A change that no game could lead to is left out. If stopped, it returns those that
/// it has found.
Cures findCures(const Solution& solution, Move key, const SolveOptions& options = {}, const JobControl& control = {});

} // namespace reckoner::chess
