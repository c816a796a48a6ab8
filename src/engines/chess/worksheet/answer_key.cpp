#include "engines/chess/worksheet/answer_key.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/phrases.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <map>

namespace reckoner::chess {
namespace {

bool threatensMate(const Position& next) {
    const Position again = next.after(Move{});
    return std::ranges::any_of(legalMoves(again), [&](Move move) { return isCheckmate(again.after(move)); });
}

/// Pupils try checks and stalemates first, those that leave the fewest replies most of all, then threats of mate,
/// captures and promotions. 0 for a move that is none of these.
int temptationOf(const Position& position, Move move, bool hasTimeToThreaten) {
    constexpr std::array kWorth{1, 3, 3, 5, 9, 0};
    const Position next = position.after(move);
    const int taken = position.isCapture(move) ? kWorth[indexOf(position.board().typeAt(move.to()))] : 0;
    const int gained = move.kind() == MoveKind::Promotion ? kWorth[indexOf(move.promotion())] : 0;
    const int replies = countLegalMoves(next);
    const bool isForcing = next.inCheck() || replies == 0;
    const int force = isForcing ? 200 : 100 * int{hasTimeToThreaten && threatensMate(next)};
    const int lure = force + 2 * (taken + gained);
    return lure == 0 ? 0 : lure + 3 * std::max(0, 30 - replies);
}

/// What the refutation does, as a clause with its "and"; empty if there is nothing simple to say.
std::string effectOf(const Position& position, Move refutation) {
    const Board& board = position.board();
    if (position.isCapture(refutation)) {
        const PieceType victim =
            refutation.kind() == MoveKind::EnPassant ? PieceType::Pawn : board.typeAt(refutation.to());
        return fmt::format(" takes the {}, and", typeName(victim));
    }
    if (board.typeAt(refutation.from()) == PieceType::King) {
        return position.inCheck() ? " steps out of check, and" : " moves the king, and";
    }
    if (position.inCheck()) {
        return " blocks the check, and";
    }
    return position.after(refutation).inCheck() ? " gives check, and" : " defends, and";
}

} // namespace

std::vector<Move> lineAfterKey(const Problem& problem, Move key, const SolveOptions& options,
                               const JobControl& control) {
    std::vector<Move> line{key};
    for (Problem left = problem;;) {
        const Reply reply = replyTo(left, line.back(), options, control);
        if (reply.result != AttemptResult::Solves || (!reply.rest && reply.move.isPass())) {
            return line;
        }
        line.push_back(reply.move);
        const FirstKey next = reply.rest ? findKey(*reply.rest, options, control) : FirstKey();
        if (!reply.rest || next.result != AttemptResult::Solves) {
            return line;
        }
        left = *reply.rest;
        line.push_back(next.key);
    }
}

std::string whyItIsOver(const Position& position) {
    if (hasLegalMove(position)) {
        return {};
    }
    const Board& board = position.board();
    const Bitboard checkers = position.checkers();
    std::vector<std::string> sentences;
    // The window has a line for each square. On paper, each piece gets one sentence for all that it guards.
    std::map<Square, Bitboard> guarded;
    Bitboard blocked = 0;
    std::vector<std::string> others;
    for (const Reason& reason : explain(position).reasons) {
        if (reason.finding == Finding::OwnPiece) {
            blocked |= bit(reason.to);
        } else if (reason.finding == Finding::Covered || reason.finding == Finding::Protected) {
            guarded[firstSquare(reason.causes)] |= bit(reason.to);
        } else if (reason.finding == Finding::Stuck || (reason.finding == Finding::Pinned && !hasSeveral(checkers))) {
            others.push_back(reason.text);
        }
    }
    if (hasSeveral(checkers)) {
        sentences.push_back(namePieces(board, checkers) + " give check at once, so only the king may move.");
    } else if (checkers != 0) {
        const auto own = guarded.extract(firstSquare(checkers));
        sentences.push_back(fmt::format("{} gives check{}.", namePieces(board, checkers),
                                        own ? ", and guards " + nameSquares(own.mapped()) : ""));
    }
    for (const auto& [guard, squares] : guarded) {
        sentences.push_back(fmt::format("{} guards {}.", namePieces(board, bit(guard)), nameSquares(squares)));
    }
    if (blocked != 0) {
        sentences.push_back(fmt::format("The king's own side blocks {}.", nameSquares(blocked)));
    }
    std::ranges::move(others, std::back_inserter(sentences));
    if (countSquares(checkers) == 1) {
        sentences.emplace_back(others.empty() ? "Nothing can capture or step in between." : "Nothing else can help.");
    }
    std::ranges::transform(sentences, sentences.begin(), capitalised);
    return fmt::format("Why it is {}: {}", checkers != 0 ? "mate" : "stalemate", fmt::join(sentences, " "));
}

std::string whyTheTemptingMoveFails(const Solution& solution, const SolveOptions& options, const JobControl& control) {
    const Problem& problem = solution.problem;
    const Position& start = problem.position;
    std::vector<Move> wrong;
    std::ranges::copy_if(legalMoves(start), std::back_inserter(wrong),
                         [&](Move move) { return std::ranges::find(solution.keys, move) == solution.keys.end(); });
    if (wrong.empty() || isCooperative(problem.stipulation)) {
        return {};
    }
    const Stipulation task = problem.stipulation;
    const int left = (task.shortest ? solution.shortest : task.moves) - 1;
    const auto temptation = [&](Move tried) { return temptationOf(start, tried, left > 0 && isDirectmate(task)); };
    const Move move = std::ranges::max(wrong, {}, temptation);
    if (temptation(move) == 0) {
        return {};
    }
    const Reply reply = replyTo(problem, move, options, control);
    const Position next = start.after(move);
    const std::string question = fmt::format("Why not {}?", toSanLine(start, std::array{move}));
    if (reply.result != AttemptResult::Fails) {
        return {};
    }
    if (!hasLegalMove(next)) {
        return fmt::format("{} It is {}.", question, next.inCheck() ? "mate, which is not the task" : "stalemate");
    }
    if (reply.move.isPass()) {
        return {};
    }
    if (left == 0 && isDirectmate(task) && !next.inCheck()) {
        return question + " It is not check, so it cannot be mate.";
    }
    const std::string outcome = left == 0 ? fmt::format("it is not {}", aimName(task.aim))
                                          : fmt::format("there is no {} left", spelledOut(task.in(left)));
    return fmt::format("{} {}{} {}.", question, toSanLine(next, std::array{reply.move}), effectOf(next, reply.move),
                       outcome);
}

} // namespace reckoner::chess
