#pragma once

#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/solver/answer/solution.h"

// The stipulations, word for word, with no table and no pruning. Only the move generator is shared.

namespace reckoner::chess::brute {

inline bool isAim(const Position& position, Stipulation task) {
    return legalMoves(position).empty() && position.inCheck() == (task.aim == Aim::Mate);
}

inline bool isObliged(const Position& position, Stipulation task) {
    return task.play == Play::Reflex &&
           std::ranges::any_of(legalMoves(position), [&](Move move) { return isAim(position.after(move), task); });
}

inline bool attackerWins(const Position& position, Stipulation task, int moves);

/// The defender is to move, and the attacker has `moves` more.
inline bool defenderLoses(const Position& position, Stipulation task, int moves) {
    const MoveList defences = legalMoves(position);
    if (defences.empty()) {
        return task.play == Play::Direct && isAim(position, task);
    }
    return isObliged(position, task) ||
           std::ranges::all_of(defences, [&](Move move) { return attackerWins(position.after(move), task, moves); });
}

inline bool attackerWins(const Position& position, Stipulation task, int moves) {
    if (task.play != Play::Direct && isAim(position, task)) {
        return true;
    }
    return moves > 0 && !isObliged(position, task) && std::ranges::any_of(legalMoves(position), [&](Move move) {
               return defenderLoses(position.after(move), task, moves - 1);
           });
}

/// The sides take turns for that many half-moves; after them, in self play, the side to move can only reach the aim.
inline std::uint64_t helpLines(const Position& position, Stipulation task, int plies) {
    if (plies == 0) {
        const bool isSelf = task.play == Play::HelpSelf || task.play == Play::SeriesSelf;
        return (isSelf ? defenderLoses(position, {Play::Self, task.aim}, 0) : isAim(position, task)) ? 1 : 0;
    }
    std::uint64_t lines = 0;
    for (const Move move : legalMoves(position)) {
        lines += helpLines(position.after(move), task, plies - 1);
    }
    return lines;
}

/// A move of the series has just been made, and `moves` more are to come.
inline std::uint64_t seriesLines(const Position& position, Stipulation task, int moves) {
    if (moves == 0) {
        return helpLines(position, task, task.play == Play::SeriesHelp ? 1 : 0);
    }
    if (position.inCheck()) {
        return 0;
    }
    const Position again = position.after(Move{});
    std::uint64_t lines = 0;
    for (const Move move : legalMoves(again)) {
        lines += seriesLines(again.after(move), task, moves - 1);
    }
    return lines;
}

inline std::uint64_t solutionsAfter(const Problem& problem, Move move) {
    const Stipulation task = problem.stipulation;
    const Position next = problem.position.after(move);
    if (isSeries(task.play)) {
        return seriesLines(next, task, task.moves - 1);
    }
    if (isCooperative(task)) {
        return helpLines(next, task,
                         2 * task.moves - 1 - (task.halfMove ? 1 : 0) - (task.play == Play::HelpSelf ? 1 : 0));
    }
    return !isObliged(problem.position, task) && defenderLoses(next, task, task.moves - 1) ? 1 : 0;
}

struct Answer {
    std::vector<std::string> keys;
    std::uint64_t count = 0;

    bool operator==(const Answer&) const = default;
};

inline Answer solve(const Problem& problem) {
    Answer answer;
    for (const Move move : legalMoves(problem.position)) {
        const std::uint64_t count = solutionsAfter(problem, move);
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
