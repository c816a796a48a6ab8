#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Whether the entry's moves are the answer to its starting position: it is a problem, or a game that starts from a
/// position of its own and has a short main line.
bool isPuzzle(const Entry& entry);

/// The task for the starting position: the entry's own stipulation, or "#3" if a tag says "mate in 3" or the side to
/// move mates with its third move of the main line. Empty if nothing says.
std::string impliedStipulation(const Entry& entry);

/// The starting position with that stipulation, and no moves.
Entry posedAtStart(Entry entry);

} // namespace reckoner::chess
