#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/board/bitboard.h"
#include "engines/chess/game/annotation.h"

#include <vector>

namespace reckoner::ui {

/// What a board says about its position.
struct BoardMarks {
    std::vector<chess::Arrow> arrows = {};
    std::vector<chess::Shape> shapes = {}; ///< Drawn by the user, or by an annotator.
    chess::Bitboard lit = 0;               ///< Pointed out; the other squares are dimmed.
    chess::Bitboard lastMove = 0;
    chess::Bitboard inCheck = 0;

    // The squares around a king.
    chess::Bitboard free = 0;
    chess::Bitboard covered = 0;
    chess::Bitboard ownSide = 0;

    // For the piece in hand.
    chess::Bitboard targets = 0;
    chess::Bitboard givesCheck = 0;
    chess::Bitboard givesMate = 0;
    // What it would make of the problem.
    chess::Bitboard sound = 0;
    chess::Bitboard cooked = 0;
    chess::Bitboard unsolvable = 0;

    chess::Bitboard dimmed = 0; ///< Pieces that the problem does not need.

    /// How many pieces of each colour attack each square.
    std::array<std::array<std::uint8_t, 64>, 2> attacks = {};

    bool operator==(const BoardMarks&) const = default;
};

/// What a board shows of a gesture under way.
struct GestureMarks {
    chess::Square selected = chess::kNoSquare;
    chess::Square lifted = chess::kNoSquare; ///< Its piece is being dragged, and leaves a ghost.
    chess::Square hovered = chess::kNoSquare;
    chess::Square cursor = chess::kNoSquare;
    std::optional<chess::Piece> stamp = {};  ///< Shown faintly on the hovered square.
    std::optional<chess::Shape> sketch = {}; ///< Being drawn.

    bool operator==(const GestureMarks&) const = default;
};

} // namespace reckoner::ui
