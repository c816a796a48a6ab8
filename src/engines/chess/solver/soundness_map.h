#pragma once

#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// A problem with one piece in the composer's hand.
struct MapQuestion {
    /// Without the piece.
    Setup setup;
    Piece piece;
    Stipulation stipulation;
    int intendedSolutions = 0;
    int intendedKeys = 0;

    bool operator==(const MapQuestion&) const = default;
};

/// What the problem would be with the piece on each square, in place of whatever stands there. A square is in none of
/// these while it is being solved, or if the board would pose no problem.
struct SoundnessMap {
    Bitboard sound = 0;
    /// Too many solutions, or too short a one.
    Bitboard cooked = 0;
    /// No solution, or too few.
    Bitboard unsolvable = 0;

    bool operator==(const SoundnessMap&) const = default;
};

/// `onGrown` has the map so far after each square, from any thread but one call at a time.
SoundnessMap mapSoundness(const MapQuestion& question, const SolveOptions& options = {}, const JobControl& control = {},
                          const std::function<void(const SoundnessMap&)>& onGrown = {});

} // namespace reckoner::chess
