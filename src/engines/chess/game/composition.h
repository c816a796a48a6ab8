#pragma once

#include "engines/chess/game/entry.h"

// A problem as Olive and Popeye both give it: lists of pieces, a stipulation and options.

namespace reckoner::chess {

inline constexpr std::array<std::string_view, 3> kPieceSides{"white", "black", "neutral"};

/// Puts a piece such as "Se4" on the entry's board, or among its fairy pieces. S is the knight, N the nightrider.
Result<void> addPiece(Entry& entry, std::string_view side, const std::string& piece);

/// That side's pieces in the same notation, from the king down.
std::vector<std::string> pieceList(const Entry& entry, std::string_view side);

/// Once pieces, stipulation and options are read: sets the side to move and the rights, and says what is unsupported.
/// Words such as "Black to move" are taken out of the stipulation and obeyed.
void settleComposition(Entry& entry);

} // namespace reckoner::chess
