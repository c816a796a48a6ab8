#include "engines/chess/solver/search/finish.h"

#include "engines/chess/solver/search/mate_in_one.h"
#include "engines/chess/solver/search/selfmate_finish.h"

namespace reckoner::chess::solver {

bool Finish::canReach(const Position& position) const {
    if (isTunedMate()) {
        return atFullSpeed([&] { return hasMateInOne(position); });
    }
    return !reachingMoves(position).empty();
}

MoveList Finish::reachingMoves(const Position& position) const {
    MoveList reaching;
    if (isTunedMate() && !canReach(position)) {
        return reaching;
    }
    for (const Move move : legalMoves(position)) {
        if (isReached(position.after(move))) {
            reaching.push_back(move);
        }
    }
    return reaching;
}

bool Finish::mustReach(const Position& position) const {
    const MoveList moves = legalMoves(position);
    return !moves.empty() && std::ranges::all_of(moves, [&](Move move) { return isReached(position.after(move)); });
}

bool Finish::canCompel(const Position& position) const {
    if (isTunedMate()) {
        return hasSelfmateInOne(position);
    }
    return isReached(position) ||
           std::ranges::any_of(legalMoves(position), [&](Move move) { return mustReach(position.after(move)); });
}

} // namespace reckoner::chess::solver
