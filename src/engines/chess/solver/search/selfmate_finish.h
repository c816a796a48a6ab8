#pragma once

#include "engines/chess/board/position.h"

namespace reckoner::chess::solver {

/// Whether the side to move is mated already, or has a move that leaves the other side nothing but mates.
bool hasSelfmateInOne(const Position& position);

} // namespace reckoner::chess::solver
