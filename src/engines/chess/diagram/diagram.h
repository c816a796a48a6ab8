#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/board/setup.h"

#include <vector>

namespace reckoner::chess {

/// The share of a monochrome diagram's width that lies on either side of the board.
inline constexpr double kMonochromeMargin = 1.0 / 18;

struct DiagramOptions {
    std::vector<Arrow> arrows = {};
    Bitboard highlighted = 0;
    bool flipped = false; ///< Black at the bottom.
    bool coordinates = true;
    /// For a photocopier: pure black and white, with hatched squares, a frame and the count of each side's pieces.
    bool monochrome = false;
    int size = 480; ///< The width and height in pixels.
};

/// A self-contained picture in SVG Tiny, which QtSvg can render.
std::string toSvg(const Setup& setup, const DiagramOptions& options = {});

} // namespace reckoner::chess
