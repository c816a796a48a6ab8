#pragma once

#include "engines/chess/board/movegen.h"
#include "engines/chess/game/stipulation.h"

namespace reckoner::chess::solver {

/// The questions about its aim that every search ends in. Each has a plain answer, and most have a tuned one.
class Finish {
public:
    Finish(Aim aim, bool fastPaths) : aim_(aim), fastPaths_(fastPaths) {}

    bool hasFastPaths() const { return fastPaths_; }
    bool isTunedMate() const { return fastPaths_ && aim_ == Aim::Mate; }

    /// Whether the side to move is mated, or stalemated.
    bool isReached(const Position& position) const {
        return position.inCheck() == (aim_ == Aim::Mate) && !hasLegalMove(position);
    }

    /// Whether the side to move has a move that reaches the aim.
    bool canReach(const Position& position) const;
    MoveList reachingMoves(const Position& position) const;

    /// Whether it has a move, and every one reaches the aim.
    bool mustReach(const Position& position) const;

    /// Whether the aim is reached already, or the side to move has a move after which the other must reach it.
    bool canCompel(const Position& position) const;

private:
    Aim aim_;
    bool fastPaths_;
};

} // namespace reckoner::chess::solver
