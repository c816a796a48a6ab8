#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/solver/plans/journeys.h"

#include <optional>

namespace reckoner::chess::solver {

/// The mating side's half of a final position.
struct MatePicture {
    /// By type. Two men may share a square, since the first may have been captured there.
    std::array<Bitboard, 6> men{};
    /// The queens that may really be rooks or bishops.
    Bitboard promoted = 0;
    /// The men that may have moved.
    Bitboard movers = 0;
    /// The squares that they may have left, and those where they may have taken a pawn en passant.
    Bitboard left = 0;
    Bitboard enPassant = 0;
    /// Where the victim's men may be captured on the way, and how many of them.
    Bitboard passed = 0;
    int captures = 0;
    /// All the moves that they make.
    int moves = 0;
    /// If a pawn changes its file, it must find something to take on one of these.
    Bitboard prey = 0;
    /// The victim's king.
    Square king = 0;
};

/// The next moves that may serve a plan. A side with no move to spare has few.
struct UsefulMoves {
    /// These men may go anywhere.
    Bitboard free = 0;
    Bitboard from = 0;
    Bitboard to = 0;

    bool has(Move move) const { return ((free | (contains(to, move.to()) ? from : 0)) & bit(move.from())) != 0; }
};

inline constexpr UsefulMoves kAnyMove{.free = kAllSquares};

/// The side that is to be mated or stalemated, and how far its men could get.
struct Victim {
    Victim(const Position& now, Color side, int movesLeft)
        : position(now), color(side), moves(movesLeft), king(now.king(side)), men(now.board().pieces(side) ^ bit(king)),
          mayCastle((now.castling() & ~kRightsKept[king]) != 0),
          kingSquares(journeys.within({side, PieceType::King}, king, movesLeft + (mayCastle ? 1 : 0))) {
        for (const Square square : SquaresOf(men)) {
            const Piece piece = pieceOn(square);
            for (std::size_t steps = 0; steps < reach.size(); ++steps) {
                reach[steps] |= journeys.within(piece, square, static_cast<int>(steps) + headStart(square));
            }
        }
    }

    Piece pieceOn(Square square) const { return {color, position.board().typeAt(square)}; }

    /// A rook that castles leaves on the king's move.
    int headStart(Square man) const { return (position.castling() & ~kRightsKept[man]) != 0 ? 1 : 0; }

    int kingMoves(Square to) const {
        return journeys.moves({color, PieceType::King}, king, to, Becomes::Itself, position.castling());
    }

    /// Its king's shortest ways to a square.
    UsefulMoves kingSteps(Square to) const {
        const int steps = kingMoves(to);
        return steps == 0
                   ? UsefulMoves{}
                   : UsefulMoves{.from = bit(king),
                                 .to = kingAttacks(king) & journeys.origins({color, PieceType::King}, to, steps - 1)};
    }

    /// Whether so many moves could bring a man to each of the squares.
    bool mayFill(Bitboard squares, int within) const {
        for (const Bitboard reached : reach) {
            for (Bitboard far = squares & ~reached; far != 0 && within >= 0; far &= far - 1) {
                --within;
            }
        }
        return within >= 0;
    }

    /// The fewest moves that take a man to one of the squares, or Journeys::kNever if it has not that many.
    int movesTo(Square man, Bitboard squares, int most) const {
        const Piece piece = pieceOn(man);
        for (int steps = 0; steps <= most; ++steps) {
            if ((journeys.within(piece, man, steps + headStart(man)) & squares) != 0) {
                return steps;
            }
        }
        return Journeys::kNever;
    }

    const Journeys& journeys = Journeys::get();
    const Position& position;
    Color color;
    int moves;
    Square king;
    Bitboard men; ///< Without the king.
    bool mayCastle;
    Bitboard kingSquares;
    /// By the number of moves, the squares that one of the men can reach.
    std::array<Bitboard, 4> reach{};
};

} // namespace reckoner::chess::solver
