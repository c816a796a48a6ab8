#pragma once

#include "engines/chess/solver/plans/victim.h"

namespace reckoner::chess::solver {

/// The victim's moves that may help to make a picture into a stalemate; nothing if it is certain that it cannot be one.
///
/// Each of its men must be captured, or end on a square where it might have no move: pinned, blocked or walled in. Each
/// is charged the shortest journey to that, as if the others were wherever it needs them.
std::optional<UsefulMoves> movesTowardsStalemate(const Victim& victim, const MatePicture& picture);

} // namespace reckoner::chess::solver
