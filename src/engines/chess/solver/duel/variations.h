#pragma once

#include "engines/chess/solver/answer/solution.h"
#include "engines/chess/solver/duel/duel_search.h"

namespace reckoner::chess::solver {

/// A step of the solution tree. Each attacker's move in it comes with the number of moves that it needs afterwards.
struct Variations {
    SolutionNodes nodes;
    bool zugzwang = false;
    /// For the threats and the continuations, in the order of the tree.
    std::vector<int> movesLeft;
};

/// The threats of an attacker's move, and each defence with its quickest continuations or as a refutation.
/// `position` has the defender to move, and `ply` is that of the defences.
Variations variationsAfter(DuelSearch& search, const Position& position, int ply, int movesLeft);

/// The same with no regard to threats or refutations: the defences that lose, as set play.
Variations losingDefences(DuelSearch& search, const Position& position, int ply, int movesLeft);

} // namespace reckoner::chess::solver
