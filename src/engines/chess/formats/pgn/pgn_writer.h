#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// The moves with their comments, glyphs and variations, in English letters and without a result. Lines break before
/// column 80, but never inside a comment, whose own line ends are part of it.
std::string toMovetext(const Setup& start, const GameTree& tree);

/// A whole entry: the seven standard tags and any others, the starting position unless it is the usual one, and the
/// movetext. A game with an error is written as it was read.
std::string toPgn(const Entry& entry);

} // namespace reckoner::chess
