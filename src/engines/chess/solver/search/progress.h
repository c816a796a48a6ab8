#pragma once

#include "engines/chess/game/stipulation.h"

namespace reckoner::chess::solver {

/// The share of the search for keys that counts as done once that many moves are settled. The last length takes most
/// of the time, but the others get enough to be seen, since a long search may never reach it.
constexpr double progressAfter(int moves, Stipulation stipulation) {
    constexpr double kShareBeforeLast = 0.4;
    constexpr double kMovesAtHalfway = 8;
    if (stipulation.shortest) {
        return moves / (moves + kMovesAtHalfway);
    }
    return moves == stipulation.moves ? 1 : kShareBeforeLast * moves / stipulation.moves;
}

} // namespace reckoner::chess::solver
