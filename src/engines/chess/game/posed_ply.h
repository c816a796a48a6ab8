#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// How many moves of the entry's main line lead to the position that it is about. All of them, unless it is a problem
/// from Olive or saved as PGN: there they are the solution.
inline std::size_t posedPly(const Entry& entry) {
    const bool isSavedProblem =
        entry.format == Format::Pgn && !entry.problem.stipulation.empty() && !entry.tag("FEN").empty();
    return isSavedProblem || entry.followsProblemConventions() ? 0 : entry.game.ply(entry.game.endOfLine());
}

} // namespace reckoner::chess
