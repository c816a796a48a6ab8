#include "engines/chess/solver/problem.h"

#include <fmt/format.h>

namespace reckoner::chess {

Result<Problem> makeProblem(const Setup& setup, Stipulation stipulation, int intendedSolutions) {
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
    return Problem{*position, stipulation, intendedSolutions};
}

} // namespace reckoner::chess
