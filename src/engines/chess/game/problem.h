#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/game/stipulation.h"

namespace reckoner::chess {

/// A position and a task for its side to move. Make one with makeProblem().
struct Problem {
    Position position;
    Stipulation stipulation;
    /// More keys than this, or more lines of cooperative play, make it cooked. 0 if the composer does not say.
    int intendedSolutions = 0;
    /// How many first moves those lines are meant to have between them. 0 for one each.
    int intendedKeys = 0;

    bool operator==(const Problem&) const = default;
};

/// Fails unless there is one king of each colour and the side not to move is out of check.
Result<Problem> makeProblem(const Setup& setup, Stipulation stipulation, int intendedSolutions = 0,
                            int intendedKeys = 0);

/// The side that is to give the mate or the stalemate.
Color finishingSide(const Problem& problem);

/// Whether that side is to mate with only its king, or with one bishop or knight against a bare king.
bool lacksMatingMaterial(const Problem& problem);

} // namespace reckoner::chess
