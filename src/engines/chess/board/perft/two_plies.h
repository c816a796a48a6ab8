#pragma once

#include "engines/chess/board/position.h"

namespace reckoner::chess {

/// perft() at depth 2, where nearly all of its time goes. Only for x86-64, and only when hasModernCpu().
std::uint64_t countTwoPlies(const Position& position);

} // namespace reckoner::chess
