#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Reads a line of FEN or EPD. "fen" or "position fen" before it, and "moves" after it, are understood as in UCI.
Entry readFenEntry(std::string_view text, std::size_t line);

/// The line without quotes around it and without a label such as "FEN:".
std::string_view withoutFenLabel(std::string_view text);

} // namespace reckoner::chess
