#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Reads a line of FEN or EPD. "position", "fen", "startpos" and "moves" are understood as in UCI.
Entry readFenEntry(std::string_view text, std::size_t line);

/// Whether the standard gives the operation a string.
bool isTextOpcode(std::string_view opcode);

/// The line without quotes around it and without a label such as "FEN:".
std::string_view withoutFenLabel(std::string_view text);

} // namespace reckoner::chess
