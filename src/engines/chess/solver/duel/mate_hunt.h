#pragma once

#include "engines/chess/solver/duel/duel_search.h"
#include "engines/chess/solver/duel/estimates.h"

namespace reckoner::chess::solver {

/// Looks for one long mate, cheapest first. A position's cost is a guess at the work of proving its win: that of the
/// attacker's best move, or about the sum over the defences. Only proofs reach the shared table, so a key that it gives
/// is certain. That it finds none proves nothing.
class MateHunt {
public:
    MateHunt(Worker& worker, DuelSearch& search);

    /// The key and the most moves that it needs; a pass once there is nothing more to try. If it is interrupted, the
    /// next call goes on from there.
    std::pair<Move, int> findKey(const Position& position, int moves);

private:
    /// A move, and what the position after it costs: 0 when the win is proved, and then in `length` moves.
    struct Option {
        Move move;
        float cost;
        int length;
    };

    /// Each searches until the win is proved or its cost reaches `limit`.
    Option attack(const Position& position, int moves, float limit);
    Option defend(const Position& position, int moves, float limit);

    void listAttacks(const Position& position, int moves, std::vector<Option>& options);
    /// False if a defence is known to hold.
    bool listDefences(const Position& position, int moves, std::vector<Option>& options, int& longest);

    Worker& worker_;
    DuelSearch& search_;
    Estimates estimates_;
    std::vector<std::uint64_t> path_;
    /// By the attacker's moves left: its own options, then the defender's.
    std::array<std::array<std::vector<Option>, 2>, kMostProblemMoves + 1> options_;
};

} // namespace reckoner::chess::solver
