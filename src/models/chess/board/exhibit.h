#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/board/move.h"
#include "engines/chess/board/setup.h"
#include "engines/chess/game/annotation.h"

#include <QString>

#include <vector>

namespace reckoner::models {

/// A position that a page puts on show in place of the board's own. It is no edit.
struct Exhibit {
    chess::Setup setup = {};
    chess::Move lastMove = {};
    std::vector<chess::Arrow> arrows = {};
    std::vector<chess::Shape> shapes = {};
    /// For the line under the board.
    QString caption = {};
    /// Whether the page wants to be told a legal move. Otherwise it can only be looked at.
    bool takesMoves = false;
    /// Tinted like the squares of a move.
    chess::Bitboard pointedOut = 0;

    bool operator==(const Exhibit&) const = default;
};

} // namespace reckoner::models
