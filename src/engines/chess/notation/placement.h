#pragma once

#include "engines/chess/board/board.h"
#include "engines/common/error.h"

// The first field of a FEN, which says where the pieces stand.

namespace reckoner::chess {

/// An error has a column within the field.
Result<Board> parsePlacement(std::string_view field);

void appendPlacement(const Board& board, std::string& text);

} // namespace reckoner::chess
