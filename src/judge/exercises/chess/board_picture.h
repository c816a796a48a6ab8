#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/board/setup.h"

#include <optional>
#include <string_view>
#include <vector>

namespace reckoner::judge {

/// A failing board with what decides its answer, for the window and for feedback pages.
struct BoardPicture {
    chess::Setup setup;
    std::vector<chess::Arrow> arrows = {};
    chess::Bitboard inCheck = 0;
    chess::Bitboard covered = 0; ///< Where a king that cannot move would be taken.
};

/// Nothing if `input` is no grid. `withWaysOut` adds the moves that answer the check, or the pins that prevent them.
std::optional<BoardPicture> boardPicture(std::string_view input, bool withWaysOut);

} // namespace reckoner::judge
