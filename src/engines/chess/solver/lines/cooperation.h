#pragma once

#include "engines/chess/solver/lines/line_search.h"

namespace reckoner::chess::solver {

/// Solves a helpmate with a team of workers. It is used just as Duel is.
class Helpmate {
public:
    Helpmate(Team& team, const Problem& problem);

    void findKeys(Solution& solution, double share);
    bool listPlay(Solution& solution, double share, std::size_t room);
    void judge(Attempt& attempt, std::size_t room);

private:
    /// Nothing if there would be too many.
    std::optional<MatingPlans> draftPlans(const Position& position, int plies);
    /// For each of `moves`, how many lines of `plies` half-moves begin with it.
    std::vector<std::uint64_t> linesByMove(const Position& position, const std::vector<Move>& moves, int plies);
    std::vector<std::uint64_t> linesByMove(const Position& position, const std::vector<Move>& moves, int plies,
                                           const std::optional<MatingPlans>& plans);
    /// False if the room ran out.
    bool listLines(const Position& position, int ply, int lastPly, SolutionNodes& nodes, std::size_t& room);

    Team& team_;
    Position position_;
    int moves_;
};

} // namespace reckoner::chess::solver
