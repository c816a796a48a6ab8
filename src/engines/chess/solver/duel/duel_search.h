#pragma once

#include "engines/chess/game/stipulation.h"
#include "engines/chess/solver/duel/two_mover.h"

namespace reckoner::chess::solver {

class RankedMoves;

/// One worker's search of a directmate or a selfmate, in which a defender resists an attacker.
class DuelSearch {
public:
    DuelSearch(Worker& worker, Goal goal);

    /// Whether the attacker, who is to move, forces the goal in at most that many moves.
    bool wins(const Position& position, int moves);

    /// With the defender to move and the attacker having that many moves left: a defence that holds, or a pass if
    /// the defender holds by having no move. Nothing if the attacker wins.
    std::optional<Move> refutation(const Position& position, int moves);

private:
    bool anyMoveWins(const Position& position, int moves, std::uint64_t hash);
    void rankAttacks(const Position& position, int moves, RankedMoves& ranked) const;
    /// Returns a defence that the table knows to hold, or else a pass.
    Move rankDefences(const Position& position, const MoveList& defences, int moves, RankedMoves& ranked) const;

    Worker& worker_;
    bool selfmate_;
    TwoMover twoMover_;
    /// By the number of moves left, what last worked.
    std::array<Move, kMostProblemMoves + 1> goodAttacks_{};
    std::array<Move, kMostProblemMoves + 1> goodDefences_{};
};

} // namespace reckoner::chess::solver
