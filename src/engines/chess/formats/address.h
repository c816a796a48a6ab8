#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

bool resemblesAddress(std::string_view text);

/// Reads the position or the moves written in the address of a lichess editor or analysis board, or in the `fen`
/// parameter of any address. Nothing is fetched.
Entry readAddress(std::string_view text, std::size_t line);

} // namespace reckoner::chess
