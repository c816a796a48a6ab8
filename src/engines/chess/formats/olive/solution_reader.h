#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// The moves in `entry.problem.solution`, which may be PGN, Popeye's output or a problemist's own writing. Each is
/// placed by its number, and a threat or set play follows a pass. Prose, later twins and lines that cannot be played
/// are left out.
GameTree movesOfSolution(const Entry& entry);

} // namespace reckoner::chess
