#pragma once

#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/solver/answer/solution.h"

// The three stipulations, word for word, with no table and no pruning. Only the move generator is shared.

namespace reckoner::chess::brute {

inline bool attackerWins(const Position& position, Goal goal, int moves);

/// The defender is to move, and the attacker has `moves` more.
inline bool defenderLoses(const Position& position, Goal goal, int moves) {
    const MoveList defences = legalMoves(position);
    if (defences.empty()) {
        return goal != Goal::Selfmate && position.inCheck();
    }
    return std::ranges::all_of(defences, [&](Move move) { return attackerWins(position.after(move), goal, moves); });
}

inline bool attackerWins(const Position& position, Goal goal, int moves) {
    if (goal == Goal::Selfmate && isCheckmate(position)) {
        return true;
    }
    return moves > 0 && std::ranges::any_of(legalMoves(position), [&](Move move) {
               return defenderLoses(position.after(move), goal, moves - 1);
           });
}

inline std::uint64_t helpLines(const Position& position, int plies) {
    if (plies == 0) {
        return isCheckmate(position) ? 1 : 0;
    }
    std::uint64_t lines = 0;
    for (const Move move : legalMoves(position)) {
        lines += helpLines(position.after(move), plies - 1);
    }
    return lines;
}

struct Answer {
    std::vector<std::string> keys;
    std::uint64_t count = 0;

    bool operator==(const Answer&) const = default;
};

inline Answer solve(const Problem& problem) {
    const auto [goal, moves] = problem.stipulation;
    Answer answer;
    for (const Move move : legalMoves(problem.position)) {
        const Position next = problem.position.after(move);
        const std::uint64_t count = goal == Goal::Helpmate ? helpLines(next, 2 * moves - 1)
                                                           : std::uint64_t{defenderLoses(next, goal, moves - 1)};
        answer.count += count;
        if (count != 0) {
            answer.keys.push_back(toUci(move));
        }
    }
    std::ranges::sort(answer.keys);
    return answer;
}

inline Answer answerOf(const Solution& solution) {
    Answer answer{{}, solution.count};
    for (const Move key : solution.keys) {
        answer.keys.push_back(toUci(key));
    }
    return answer;
}

} // namespace reckoner::chess::brute
