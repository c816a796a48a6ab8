#pragma once

#include "engines/chess/board/arrow.h"

// The colours that the window's board and an exported diagram share, as 0xRRGGBB.

namespace reckoner::chess {

inline constexpr std::uint32_t kLightSquareColor = 0xEEDFC3;
inline constexpr std::uint32_t kDarkSquareColor = 0xB48B66;
inline constexpr std::uint32_t kHighlightColor = 0xF5D142;

constexpr std::uint32_t arrowColor(ArrowKind kind) {
    constexpr std::array<std::uint32_t, 5> kArrowColors{0xD3352B, 0xE07B12, 0x7A45C2, 0x23874A, 0x555B66};
    return kArrowColors[static_cast<std::size_t>(kind)];
}

} // namespace reckoner::chess
