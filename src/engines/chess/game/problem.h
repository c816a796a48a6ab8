#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/game/stipulation.h"

namespace reckoner::chess {

/// A position and a task for its side to move. Make one with makeProblem().
struct Problem {
    Position position;
    Stipulation stipulation;
    /// More keys than this, or more lines in a helpmate, make it cooked.
    int intendedSolutions = 1;

    bool operator==(const Problem&) const = default;
};

/// Fails unless there is one king of each colour and the side not to move is out of check.
Result<Problem> makeProblem(const Setup& setup, Stipulation stipulation, int intendedSolutions = 1);

/// The side that is to give mate.
Color matingSide(const Problem& problem);

/// Whether that side has only its king, or one bishop or knight against a bare king. No mate is then possible.
bool lacksMatingMaterial(const Problem& problem);

} // namespace reckoner::chess
