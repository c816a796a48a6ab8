#pragma once

#include "engines/chess/board/types.h"

namespace reckoner::chess {

enum class ArrowKind : std::uint8_t {
    Check, ///< From an attacker to the king.
    Cover, ///< From a piece to a square that it denies the king.
    Pin,   ///< From a piece to the king that it would attack if the defender moved.
    Move,  ///< A legal move.
    Failed ///< A move that looks possible and is not.
};

struct Arrow {
    Square from = 0;
    Square to = 0;
    ArrowKind kind = ArrowKind::Check;

    bool operator==(const Arrow&) const = default;
};

} // namespace reckoner::chess
