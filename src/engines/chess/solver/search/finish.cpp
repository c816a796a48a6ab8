#include "engines/chess/solver/search/finish.h"

#include "engines/chess/solver/search/mate_in_one.h"
#include "engines/chess/solver/search/selfmate_finish.h"

namespace reckoner::chess::solver {

namespace {

/// The officers of the side not to move that keep a move unless they are taken: they have a square next to go to, and
/// no pin could hold them still.
Bitboard restlessMen(const Position& position) {
    const Board& board = position.board();
    const Color victim = opposite(position.turn());
    const Square king = position.king(victim);
    const Bitboard own = board.pieces(victim);
    Bitboard restless = 0;
    for (const Square square : SquaresOf(own & ~board.pieces(PieceType::Pawn) & ~bit(king))) {
        const PieceType type = board.typeAt(square);
        const Bitboard rays = raysOf(victim, type)[square];
        const bool mayBePinned = type != PieceType::Queen && lineThrough(king, square) != 0;
        if (!mayBePinned && ((type == PieceType::Knight ? rays : rays & kingAttacks(square)) & ~own) != 0) {
            restless |= bit(square);
        }
    }
    return restless;
}

} // namespace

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
    atFullSpeed([&] {
        const Bitboard toTake = fastPaths_ && aim_ == Aim::Stalemate ? restlessMen(position) : 0;
        if (hasSeveral(toTake)) {
            return;
        }
        for (const Move move : legalMoves(position)) {
            if ((toTake & ~bit(move.to())) == 0 && isReached(position.after(move))) {
                reaching.push_back(move);
            }
        }
    });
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
