#pragma once

#include "engines/chess/game/entry.h"

// Each text ends in a newline, so that several can be joined into one file. See also toGrid() and toFen().

namespace reckoner::chess {

/// The final position, with the operations of an EPD entry, and a problem's stipulation and credits.
std::string toEpd(const Entry& entry);

/// The seven standard tags and any others, the starting position unless it is the usual one, and the moves.
std::string toPgn(const Entry& entry);

/// The same tags over other movetext, which may have comments and variations but no result.
std::string toPgn(const Entry& entry, std::string_view movetext);

/// Grid, EPD or PGN; FEN for any other format. All but PGN hold just the final position.
std::string toText(const Entry& entry, Format format);

} // namespace reckoner::chess
