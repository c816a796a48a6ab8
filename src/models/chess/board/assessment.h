#pragma once

#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/oddities.h"

#include <QList>

namespace reckoner::models {

/// All that the engine says about one setup.
struct Assessment {
    explicit Assessment(const chess::Setup& assessed);

    chess::Setup setup;
    /// The error says what the board needs. There is then no explanation, and no legal move.
    Result<chess::Position> position;
    chess::Explanation explanation;
    std::vector<chess::Oddity> oddities;

    std::vector<chess::Arrow> checkArrows() const;

    /// The pieces of the side to move.
    chess::Bitboard movable() const;
    chess::Bitboard targetsFrom(chess::Square from) const;
    /// None, one, or the choices of a promotion with the queen first.
    QList<chess::Move> movesBetween(chess::Square from, chess::Square to) const;
};

} // namespace reckoner::models
