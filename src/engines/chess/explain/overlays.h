#pragma once

#include "engines/chess/board/setup.h"

namespace reckoner::chess {

/// How many pieces of `color` attack or protect each square. Board::attackedBy() gives just the squares.
std::array<std::uint8_t, 64> attackCounts(const Board& board, Color color);

struct PlacementHints {
    Bitboard check = 0; ///< From these squares the piece attacks the enemy king.
    Bitboard mate = 0;  ///< With the piece here, and that king's side to move, it is checkmate.
};

/// For a piece in hand, so lift a dragged piece from `setup` first. It may replace any piece but a king.
/// On a board that is mate already, only the squares from which it checks as well count as mate.
PlacementHints placementHints(const Setup& setup, Piece piece);

} // namespace reckoner::chess
