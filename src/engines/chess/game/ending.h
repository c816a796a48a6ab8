#pragma once

#include "engines/chess/board/position.h"

#include <span>

namespace reckoner::chess {

/// In the order in which they take precedence.
enum class Ending : std::uint8_t {
    Checkmate,
    Stalemate,
    DeadPosition,
    FivefoldRepetition,
    SeventyFiveMoves,
    ThreefoldRepetition,
    FiftyMoves,
};

/// The last two are draws only if a player claims them.
constexpr bool mustBeClaimed(Ending ending) {
    return ending >= Ending::ThreefoldRepetition;
}

/// How the game stands after these moves; nothing if it simply goes on.
std::optional<Ending> endingOf(const Setup& start, std::span<const Move> moves);

/// Whether it is proved that no legal moves can lead to mate: too little material, a wall of pawns that the kings
/// cannot pass, or forced moves into one of those or stalemate.
bool isDead(const Position& position);

/// A whole sentence. `turn` is the side to move at the end.
std::string describe(Ending ending, Color turn);

} // namespace reckoner::chess
