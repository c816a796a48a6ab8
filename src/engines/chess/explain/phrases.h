#pragma once

#include "engines/chess/board/position.h"

#include <span>

namespace reckoner::chess {

/// "the bishop on b5", or "the rook on g3 and the pawns on f6 and h6".
std::string namePieces(const Board& board, Bitboard squares);

/// "a1, c3 and h8".
std::string nameSquares(Bitboard squares, std::string_view conjunction = "and");

/// One move, such as "Kf8", or the four promotions of a pawn as one: "exd8".
std::string nameChoice(const Position& position, std::span<const Move> moves);

} // namespace reckoner::chess
