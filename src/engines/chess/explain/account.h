#pragma once

#include "engines/chess/board/position.h"

namespace reckoner::chess {

/// The verdict, its reasons, the ways out and the oddities, as lines of plain text.
std::string accountOf(const Position& position);

} // namespace reckoner::chess
