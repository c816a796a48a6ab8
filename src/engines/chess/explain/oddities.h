#pragma once

#include "engines/chess/board/setup.h"

#include <vector>

namespace reckoner::chess {

/// A reason why no game can lead to a position.
struct Oddity {
    std::string text;
    Bitboard squares = 0;
};

inline constexpr std::string_view kOdditiesTitle = "No game leads to this position";

/// Each one is a proof, but finding none proves nothing. Missing or extra kings are left to Position::from().
std::vector<Oddity> odditiesOf(const Setup& setup);

} // namespace reckoner::chess
