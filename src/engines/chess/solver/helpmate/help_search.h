#pragma once

#include "engines/chess/solver/helpmate/mating_nets.h"
#include "engines/chess/solver/search/team.h"
#include "engines/chess/solver/solution.h"

namespace reckoner::chess::solver {

/// One worker's count of helpmate lines. The victim is the side that gets mated.
class HelpSearch {
public:
    explicit HelpSearch(Worker& worker) : worker_(worker), nets_(worker.team().bytesPerWorker()) {}

    /// The lines that end in mate after exactly that many more half-moves. With an even number the victim is to move.
    std::uint64_t lines(const Position& position, int plies);

private:
    // `kings` holds every square on which the victim might yet be mated.
    std::uint64_t victimLines(const Position& position, int moves, Bitboard kings);
    std::uint64_t materLines(const Position& position, int moves, Bitboard kings);

    Worker& worker_;
    MatingNets nets_;
    /// By the number of moves left, the nets that are still possible.
    std::array<std::vector<MatingNet>, kMostProblemMoves + 1> openNets_;
};

constexpr std::uint64_t addLines(std::uint64_t some, std::uint64_t more) {
    return std::min(some + more, Solution::kMostCounted);
}

} // namespace reckoner::chess::solver
