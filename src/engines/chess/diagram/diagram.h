#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/board/setup.h"

#include <vector>

namespace reckoner::chess {

struct DiagramOptions {
    std::vector<Arrow> arrows = {};
    Bitboard highlighted = 0;
    bool flipped = false; ///< Black at the bottom.
    bool coordinates = true;
    int size = 480; ///< The width and height in pixels.
};

/// A self-contained picture in SVG Tiny, which QtSvg can render.
std::string toSvg(const Setup& setup, const DiagramOptions& options = {});

} // namespace reckoner::chess
