#pragma once

#include "engines/chess/board/castling.h"

#include <algorithm>

namespace reckoner::chess::solver {

/// What a man ends as. A queen does all that a rook or a bishop would, so she stands for them.
enum class Becomes : std::uint8_t { Itself, Queen, Knight };

inline constexpr std::array kBecomings{Becomes::Itself, Becomes::Queen, Becomes::Knight};

constexpr PieceType typeAfter(PieceType type, Becomes becomes) {
    if (becomes == Becomes::Itself) {
        return type;
    }
    return becomes == Becomes::Queen ? PieceType::Queen : PieceType::Knight;
}

/// The fewest moves between squares if nothing ever stands in the way and a pawn always has something to take.
/// No real journey is shorter.
class Journeys {
public:
    /// More moves than any plan has.
    static constexpr int kNever = 100;

    static const Journeys& get();

    int moves(Piece piece, Square from, Square to, Becomes becomes, CastlingRights rights) const {
        const int direct = lengths_[rowOf(piece, becomes)][from][to];
        return (rights & ~kRightsKept[from]) == 0 ? direct : std::min(direct, byCastling(piece, from, to, rights));
    }

    /// Where it can be after at most that many moves, promoted or not, without castling.
    Bitboard within(Piece piece, Square from, int moves) const {
        return reach_[rowOf(piece, Becomes::Itself)][from][std::min(moves, kLongest)];
    }

    /// The same, for one of its fates.
    Bitboard within(Piece piece, Square from, int moves, Becomes becomes) const {
        return reachAs_[rowOf(piece, becomes)][from][std::min(moves, kLongest)];
    }

    /// The squares from which `to` is within that many moves.
    Bitboard origins(Piece piece, Square to, int moves) const {
        return piece.type == PieceType::Pawn ? pawnOrigins_[indexOf(piece.color)][to][std::min(moves, kLongest)]
                                             : within(piece, to, moves);
    }

private:
    static constexpr int kLongest = 8;
    static constexpr int kRows = 12;

    Journeys();
    void explore(Piece piece, Square from);
    int byCastling(Piece piece, Square from, Square to, CastlingRights rights) const;

    /// The five officers, then a pawn of each colour with each of its fates.
    static int rowOf(Piece piece, Becomes becomes) {
        return piece.type == PieceType::Pawn ? 6 + 3 * indexOf(piece.color) + static_cast<int>(becomes)
                                             : indexOf(piece.type);
    }

    std::array<std::array<std::array<std::uint8_t, 64>, 64>, kRows> lengths_{};
    using Reaches = std::array<std::array<Bitboard, kLongest + 1>, 64>;
    std::array<Reaches, kRows> reach_{};
    std::array<Reaches, kRows> reachAs_{};
    std::array<Reaches, 2> pawnOrigins_{};
};

} // namespace reckoner::chess::solver
