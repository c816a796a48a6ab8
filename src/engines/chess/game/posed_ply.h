#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// How many of the entry's moves lead to the position that it is about. All of them, unless it is a problem saved as
/// PGN: there they are the solution.
inline std::size_t posedPly(const Entry& entry) {
    const bool movesAreSolution =
        entry.format == Format::Pgn && !entry.problem.stipulation.empty() && !entry.tag("FEN").empty();
    return movesAreSolution ? 0 : entry.moves.size();
}

} // namespace reckoner::chess
