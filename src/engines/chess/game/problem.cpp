#include "engines/chess/game/problem.h"

#include <fmt/format.h>

namespace reckoner::chess {

Result<Problem> makeProblem(const Setup& setup, Stipulation stipulation, int intendedSolutions, int intendedKeys) {
    const Result<Position> position = Position::from(setup);
    if (!position) {
        return fail(position.error());
    }
    const Color waiting = opposite(position->turn());
    if (position->kingAttackers(waiting) != 0) {
        return fail(fmt::format("{} is in check but {} is to move; the side not to move must not be in check",
                                sideName(waiting), sideName(position->turn())));
    }
    if (stipulation.moves < 1 || stipulation.moves > kMostProblemMoves) {
        return fail(fmt::format("a stipulation must have from 1 to {} moves", kMostProblemMoves));
    }
    return Problem{*position, stipulation, intendedSolutions, intendedKeys};
}

Color finishingSide(const Problem& problem) {
    const Stipulation task = problem.stipulation;
    const Color beginner = problem.position.turn();
    return task.play == Play::Direct || task.play == Play::Series || task.halfMove ? beginner : opposite(beginner);
}

bool lacksMatingMaterial(const Problem& problem) {
    const Board& board = problem.position.board();
    const Bitboard men = board.occupied() & ~board.pieces(PieceType::King);
    const Bitboard minors = board.pieces(PieceType::Bishop) | board.pieces(PieceType::Knight);
    return problem.stipulation.aim == Aim::Mate &&
           ((men & board.pieces(finishingSide(problem))) == 0 || (men == minors && !hasSeveral(men)));
}

} // namespace reckoner::chess
