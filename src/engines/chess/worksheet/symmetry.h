#pragma once

#include "engines/chess/board/move.h"
#include "engines/chess/board/setup.h"

namespace reckoner::chess {

/// A change that leaves a position the same puzzle.
struct Symmetry {
    bool mirrors = false; ///< The a-file becomes the h-file. Castling does not survive that.
    bool swaps = false;   ///< The sides change colour and ends.

    Square operator()(Square square) const { return square ^ (mirrors ? 7 : 0) ^ (swaps ? 56 : 0); }
    Move operator()(Move move) const;
    Setup operator()(const Setup& setup) const;

    auto operator<=>(const Symmetry&) const = default;
};

/// Both count from 0. The first pupil gets the puzzles as they are, and given three puzzles that can be mirrored no
/// two of 64 pupils get the same sheet.
Symmetry symmetryFor(int pupil, std::size_t puzzle);

} // namespace reckoner::chess
