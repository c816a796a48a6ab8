#pragma once

#include "engines/chess/board/position.h"

namespace reckoner::chess {

inline constexpr int kDeepestPerft = 20;

enum class Instructions : std::uint8_t { Portable, BestAvailable };

/// How many sequences of `depth` legal moves there are, counted on one thread with no hash table.
std::uint64_t perft(const Position& position, int depth, Instructions instructions = Instructions::BestAvailable);

} // namespace reckoner::chess
