#pragma once

#include "engines/chess/solver/lines/line_search.h"

namespace reckoner::chess::solver {

/// Solves help and series play with a team of workers. It is used just as Duel is.
class Cooperation {
public:
    Cooperation(Team& team, const Problem& problem);

    void findKeys(Solution& solution, double share);
    bool listPlay(Solution& solution, std::size_t& room);
    bool listSidePlay(Solution& solution, double share, std::size_t& room);
    std::pair<Move, int> findOneKey();
    void judge(Attempt& attempt, int allowed, std::size_t room);
    Reply replyTo(Move move, int moves);

private:
    /// Nothing if there would be too many.
    std::optional<MatingPlans> draftPlans(const Position& position, int left);
    /// For each of `moves`, how many lines of that length begin with it.
    std::vector<std::uint64_t> linesByMove(const Position& position, const std::vector<Move>& moves, int left,
                                           const std::optional<MatingPlans>& plans);
    /// Those of `moves` that begin a line of that length.
    std::vector<Move> movesThatWork(const Position& position, const std::vector<Move>& moves, int left);
    /// False if the room ran out.
    bool listLines(const Position& position, int ply, int left, SolutionNodes& nodes, std::size_t& room);
    bool listRest(SolutionNode& node, int left, std::size_t& room);

    Team& team_;
    Position position_;
    Stipulation stipulation_;
    Course course_;
};

} // namespace reckoner::chess::solver
