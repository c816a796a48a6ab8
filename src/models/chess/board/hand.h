#pragma once

#include "engines/chess/explain/overlays.h"

namespace reckoner::models {

/// A piece that the user has picked up and not yet put down.
struct Hand {
    chess::Piece piece;
    chess::Square from = chess::kNoSquare; ///< None for a new piece.
    bool dragging = false;
    chess::Square over = chess::kNoSquare; ///< Where a drag would end now; none if off the board.

    bool operator==(const Hand&) const = default;
};

/// The setup with another board. A king and rook that have just come home may castle, as composers assume.
chess::Setup withBoard(const chess::Setup& setup, const chess::Board& board);

/// What letting go would leave, when any piece may go anywhere.
chess::Setup afterDrop(const chess::Setup& setup, const Hand& hand);

chess::PlacementHints hintsFor(const chess::Setup& setup, const Hand& hand);

} // namespace reckoner::models
