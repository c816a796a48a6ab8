#pragma once

#include "engines/chess/board/cpu.h"
#include "engines/chess/board/movegen.h"

#include <vector>

// Small questions about checks and moves that the searches ask many millions of times.

namespace reckoner::chess::solver {

template <class Work>
RECKONER_MODERN_CPU auto onModernCpu(const Work& work) {
    return work();
}

/// work(), compiled as one piece with the newer instructions if the processor has them. It must not recurse.
template <class Work>
auto atFullSpeed(const Work& work) {
    return hasModernCpu() ? onModernCpu(work) : work();
}

using SquareTable = std::array<Bitboard, 64>;

extern const std::array<std::array<SquareTable, 6>, 2> kEmptyBoardAttacks;

/// For each square, what the piece would attack from there on an empty board.
inline const SquareTable& raysOf(Color color, PieceType type) {
    return kEmptyBoardAttacks[indexOf(color)][indexOf(type)];
}

/// In the order of their UCI names, which is the order in which they are listed.
std::vector<Move> sortedMoves(const MoveList& unsorted);

inline Bitboard seventhRank(Color color) {
    return rankMask(relativeRank(color, 6));
}

/// Where a pawn can go, if `blockers` stop its steps and `victims` can be taken.
inline Bitboard pawnTargets(Color color, Square from, Bitboard blockers, Bitboard victims) {
    const Bitboard single = advanced(color, bit(from)) & ~blockers;
    const Bitboard twice = advanced(color, single & rankMask(relativeRank(color, 2))) & ~blockers;
    return single | twice | (pawnAttacks(color, from) & victims);
}

/// How `color` can check the other king.
struct CheckSquares {
    CheckSquares(const Board& board, Color color, Square king)
        : discoverers(board.loneShields(king, color) & board.pieces(color)) {
        const Bitboard diagonal = bishopAttacks(king, board.occupied());
        const Bitboard straight = rookAttacks(king, board.occupied());
        direct = {pawnAttacks(opposite(color), king), knightAttacks(king), diagonal, straight, diagonal | straight, 0};
    }

    Bitboard of(PieceType type) const { return direct[indexOf(type)]; }

    /// Never false for an ordinary move that checks.
    bool mayCheck(PieceType type, Move move) const {
        return ((of(type) & bit(move.to())) | (discoverers & bit(move.from()))) != 0;
    }

    std::array<Bitboard, 6> direct;
    Bitboard discoverers;
};

/// Never false if `color` can, now or later, castle with check to a king on that square.
inline bool mayCastleWithCheck(CastlingRights rights, Color color, Square king) {
    const auto checks = [&](const Castling& castling) {
        return (rights & castling.right) != 0 && contains(rookRays(castling.rookTo) | bit(castling.rookTo), king);
    };
    return rights != 0 && (checks(castlingOf(color, true)) || checks(castlingOf(color, false)));
}

/// Whether a piece of `color` could make an ordinary move that was found in another position, checks aside.
inline bool isPossible(const Board& board, Color color, Move move) {
    const Bitboard own = board.pieces(color);
    if (move.kind() != MoveKind::Normal || !contains(own, move.from()) || contains(own, move.to())) {
        return false;
    }
    const PieceType type = board.typeAt(move.from());
    if (type == PieceType::Pawn) {
        return contains(pawnTargets(color, move.from(), board.occupied(), board.occupied()) & ~kBackRanks, move.to());
    }
    return contains(raysOf(color, type)[move.from()], move.to()) &&
           (between(move.from(), move.to()) & board.occupied()) == 0;
}

/// Whether the side that has just moved kept its king safe.
inline bool wasLegal(const Position& position) {
    const Color mover = opposite(position.turn());
    const Board& board = position.board();
    return board.attackers(firstSquare(board.pieces(mover, PieceType::King)), position.turn()) == 0;
}

} // namespace reckoner::chess::solver
