#pragma once

#include "engines/chess/board/bitboard.h"

namespace reckoner::chess {

/// A set of the bits below.
using CastlingRights = std::uint8_t;

inline constexpr CastlingRights kWhiteKingside = 1;
inline constexpr CastlingRights kWhiteQueenside = 2;
inline constexpr CastlingRights kBlackKingside = 4;
inline constexpr CastlingRights kBlackQueenside = 8;
inline constexpr CastlingRights kAllCastling = 15;

/// One of the four ways to castle.
struct Castling {
    CastlingRights right;
    char letter; ///< As in FEN.
    Color color;
    bool kingside;
    Square kingFrom, kingTo, rookFrom, rookTo;

    constexpr Bitboard mustBeEmpty() const { return Bitboard{kingside ? 0x60U : 0x0EU} << (kingFrom & 56); }
    constexpr Bitboard mustBeSafe() const { return bit(kingFrom) | bit(rookTo) | bit(kingTo); }
};

inline constexpr std::array<Castling, 4> kCastlings{{
    {kWhiteKingside, 'K', Color::White, true, 4, 6, 7, 5},
    {kWhiteQueenside, 'Q', Color::White, false, 4, 2, 0, 3},
    {kBlackKingside, 'k', Color::Black, true, 60, 62, 63, 61},
    {kBlackQueenside, 'q', Color::Black, false, 60, 58, 56, 59},
}};

constexpr const Castling& castlingOf(Color color, bool kingside) {
    return kCastlings[2 * indexOf(color) + (kingside ? 0 : 1)];
}

/// For each square, the rights that survive a move from or to it.
inline constexpr auto kRightsKept = [] {
    std::array<CastlingRights, 64> kept{};
    kept.fill(kAllCastling);
    for (const Castling& castling : kCastlings) {
        kept[castling.kingFrom] &= ~castling.right;
        kept[castling.rookFrom] &= ~castling.right;
    }
    return kept;
}();

} // namespace reckoner::chess
