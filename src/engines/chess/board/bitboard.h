#pragma once

#include "engines/chess/board/types.h"

#include <bit>

namespace reckoner::chess {

/// A set of squares: bit N stands for square N.
using Bitboard = std::uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kLightSquares = 0x55AA55AA55AA55AA;

constexpr Bitboard bit(Square square) {
    return Bitboard{1} << square;
}

constexpr Bitboard fileMask(int file) {
    return Bitboard{0x0101010101010101} << file;
}

constexpr Bitboard rankMask(int rank) {
    return Bitboard{0xFF} << (8 * rank);
}

inline constexpr Bitboard kBackRanks = rankMask(0) | rankMask(7);

constexpr bool contains(Bitboard squares, Square square) {
    return (squares & bit(square)) != 0;
}

constexpr int countSquares(Bitboard squares) {
    return std::popcount(squares);
}

constexpr bool hasSeveral(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}

/// The lowest square of a set that is not empty.
constexpr Square firstSquare(Bitboard squares) {
    return __builtin_ctzll(squares);
}

/// Every square one step forward, as `color`'s pawns go.
constexpr Bitboard advanced(Color color, Bitboard squares) {
    return color == Color::White ? squares << 8 : squares >> 8;
}

/// Every square one step towards the a-file.
constexpr Bitboard westOf(Bitboard squares) {
    return (squares & ~fileMask(0)) >> 1;
}

/// Every square one step towards the h-file.
constexpr Bitboard eastOf(Bitboard squares) {
    return (squares & ~fileMask(7)) << 1;
}

/// The squares of a set from a1 up: `for (Square square : SquaresOf(set))`.
class SquaresOf {
public:
    constexpr explicit SquaresOf(Bitboard squares) : rest_(squares) {}

    constexpr SquaresOf begin() const { return *this; }
    static constexpr SquaresOf end() { return SquaresOf(0); }
    constexpr Square operator*() const { return firstSquare(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const SquaresOf&) const = default;

private:
    Bitboard rest_;
};

} // namespace reckoner::chess
