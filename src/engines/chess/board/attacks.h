#pragma once

#include "engines/chess/board/bitboard.h"

namespace reckoner::chess {

namespace tables {

enum Line : std::uint8_t { Rank, File, Diagonal, AntiDiagonal };

/// Only the six inner squares of a line can block a slider. One multiplication gathers them into six bits.
struct LineKey {
    Bitboard blockers = 0;
    Bitboard multiplier = 0;

    constexpr std::size_t index(Bitboard occupied) const { return ((occupied & blockers) * multiplier) >> 58; }
};

struct Sliders {
    std::array<std::array<LineKey, 4>, 64> keys;
    std::array<std::array<std::array<Bitboard, 64>, 4>, 64> attacks;
};

struct Geometry {
    std::array<Bitboard, 64> knight, king, bishop, rook;
    std::array<std::array<Bitboard, 64>, 2> pawn;
    std::array<std::array<Bitboard, 64>, 64> between, line;
};

// Both are computed by the compiler, so they cost nothing at start-up.
extern const Sliders kSliders;
extern const Geometry kGeometry;

inline Bitboard lineAttacks(Line line, Square square, Bitboard occupied) {
    return kSliders.attacks[square][line][kSliders.keys[square][line].index(occupied)];
}

} // namespace tables

inline Bitboard pawnAttacks(Color color, Square square) {
    return tables::kGeometry.pawn[indexOf(color)][square];
}

/// What a whole set of pawns attacks.
constexpr Bitboard pawnSetAttacks(Color color, Bitboard pawns) {
    return advanced(color, westOf(pawns) | eastOf(pawns));
}

inline Bitboard knightAttacks(Square square) {
    return tables::kGeometry.knight[square];
}

inline Bitboard kingAttacks(Square square) {
    return tables::kGeometry.king[square];
}

/// A bishop's reach on an empty board.
inline Bitboard bishopRays(Square square) {
    return tables::kGeometry.bishop[square];
}

/// A rook's reach on an empty board.
inline Bitboard rookRays(Square square) {
    return tables::kGeometry.rook[square];
}

inline Bitboard bishopAttacks(Square square, Bitboard occupied) {
    return tables::lineAttacks(tables::Diagonal, square, occupied) |
           tables::lineAttacks(tables::AntiDiagonal, square, occupied);
}

inline Bitboard rookAttacks(Square square, Bitboard occupied) {
    return tables::lineAttacks(tables::Rank, square, occupied) | tables::lineAttacks(tables::File, square, occupied);
}

inline Bitboard queenAttacks(Square square, Bitboard occupied) {
    return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
}

inline Bitboard attacksOf(Piece piece, Square square, Bitboard occupied) {
    switch (piece.type) {
    case PieceType::Pawn:
        return pawnAttacks(piece.color, square);
    case PieceType::Knight:
        return knightAttacks(square);
    case PieceType::Bishop:
        return bishopAttacks(square, occupied);
    case PieceType::Rook:
        return rookAttacks(square, occupied);
    case PieceType::Queen:
        return queenAttacks(square, occupied);
    case PieceType::King:
        break;
    }
    return kingAttacks(square);
}

/// The squares strictly between two squares; none unless they share a rank, file or diagonal.
inline Bitboard between(Square a, Square b) {
    return tables::kGeometry.between[a][b];
}

/// The whole rank, file or diagonal through two different squares; none if there is no such line.
inline Bitboard lineThrough(Square a, Square b) {
    return tables::kGeometry.line[a][b];
}

} // namespace reckoner::chess
