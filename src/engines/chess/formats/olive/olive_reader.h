#pragma once

#include "engines/chess/game/entry.h"

#include <functional>

namespace reckoner::chess {

/// Whether a text, or its first few kilobytes, is an Olive collection.
bool looksLikeOlive(std::string_view text);

/// Hands each problem of an Olive collection, light, to `handle`, until that returns false. White is to move, or Black
/// in a helpmate, and castling is allowed wherever king and rook are at home. A damaged entry has an error, and one
/// with fairy pieces or conditions says so in `problem.unsupported`.
void readOlive(std::string_view text, const std::function<bool(Entry&)>& handle);

} // namespace reckoner::chess
