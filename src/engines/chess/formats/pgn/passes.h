#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/game/game_tree.h"

namespace reckoner::chess {

/// A solution hangs its threats and set play under passes, but other programs drop a game with one in its main line.
/// A real move takes the pass's place there, if need be one that lets the threat mate; failing that, the main line
/// ends and the rest becomes a variation.
GameTree withPassesInVariations(const Position& start, GameTree solution);

} // namespace reckoner::chess
