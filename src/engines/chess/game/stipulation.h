#pragma once

#include "engines/common/error.h"

#include <cstdint>
#include <string_view>

namespace reckoner::chess {

enum class Goal : std::uint8_t {
    Mate,         ///< #N: the side to move mates against any defence.
    Selfmate,     ///< s#N: it forces the other side to mate it.
    Helpmate,     ///< h#N: both sides work together to mate it.
    ShortestMate, ///< #N for the least N that has a solution; `moves` is how far to look.
};

inline constexpr int kMostProblemMoves = 99;

struct Stipulation {
    Goal goal = Goal::Mate;
    int moves = 2;

    bool operator==(const Stipulation&) const = default;
};

inline constexpr Stipulation kShortestMate{Goal::ShortestMate, kMostProblemMoves};

/// Reads "#2", "s#3", "h#2" or "shortest", in any case and with any spaces; also "2#", "‡2" and "mate in 2".
Result<Stipulation> parseStipulation(std::string_view text);

/// "#2", "s#3", "h#2" or "shortest".
std::string toString(Stipulation stipulation);

/// "mate in 2", "selfmate in 3", "helpmate in 2" or "shortest mate".
std::string spelledOut(Stipulation stipulation);

} // namespace reckoner::chess
