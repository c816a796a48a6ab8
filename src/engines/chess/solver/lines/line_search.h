#pragma once

#include "engines/chess/solver/answer/solution.h"
#include "engines/chess/solver/plans/mating_plans.h"

namespace reckoner::chess::solver {

/// Whether plans should be drafted for a search of that many half-moves. Beyond it nearly any plan is possible.
bool isWorthPlanning(const Position& position, int plies);

/// The side that mates, when that many half-moves are left.
inline Color materOf(const Position& position, int plies) {
    return plies % 2 == 1 ? position.turn() : opposite(position.turn());
}

/// How many plans one worker's list may hold.
std::size_t mostPlans(const Team& team);

/// Counts the lines that begin with a move and end in mate after exactly `plies` half-moves, that move included.
/// `plans` are those of the position, or null if there are none to go by.
std::uint64_t countLines(Worker& worker, const Position& position, Move move, int plies, const MatingPlans* plans);

constexpr std::uint64_t addLines(std::uint64_t some, std::uint64_t more) {
    return std::min(some + more, Solution::kMostCounted);
}

} // namespace reckoner::chess::solver
