#pragma once

#include "engines/chess/solver/search/tactics.h"

#include <numeric>

namespace reckoner::chess::solver {

inline int worthOf(const Board& board, Bitboard men) {
    const auto count = [&](PieceType type) { return countSquares(men & board.pieces(type)); };
    return count(PieceType::Pawn) + 3 * (count(PieceType::Knight) + count(PieceType::Bishop)) +
           5 * count(PieceType::Rook) + 9 * count(PieceType::Queen);
}

/// What one side's men do, its king apart.
struct Activity {
    Activity(const Board& board, Color color) {
        const Square target = firstSquare(board.pieces(opposite(color), PieceType::King));
        const Bitboard occupied = board.occupied();
        const Bitboard own = board.pieces(color);
        const Bitboard diagonal = bishopAttacks(target, occupied);
        const Bitboard straight = rookAttacks(target, occupied);
        const Bitboard pawns = own & board.pieces(PieceType::Pawn);
        attacks = pawnSetAttacks(color, pawns);
        checks = ((advanced(color, pawns) & ~occupied) | (attacks & occupied)) & pawnAttacks(opposite(color), target);
        const auto add = [&](Bitboard reach, Bitboard checking) {
            attacks |= reach;
            checks |= reach & checking;
            moves += countSquares(reach & ~own);
        };
        for (const Square square : SquaresOf(own & board.pieces(PieceType::Knight))) {
            add(knightAttacks(square), knightAttacks(target));
        }
        const Bitboard queens = board.pieces(PieceType::Queen);
        for (const Square square : SquaresOf(own & board.diagonalSliders())) {
            add(bishopAttacks(square, occupied), diagonal | (contains(queens, square) ? straight : 0));
        }
        for (const Square square : SquaresOf(own & board.straightSliders())) {
            add(rookAttacks(square, occupied), straight | (contains(queens, square) ? diagonal : 0));
        }
        checks &= ~own;
    }

    Bitboard attacks;
    Bitboard checks; ///< The squares from which they could check next move.
    int moves = 0;
};

inline constexpr std::size_t kOutlookTraits = 18;
using OutlookTraits = std::array<int, kOutlookTraits>;

/// What tests/benchmarks/fit_outlook.cpp prints.
inline constexpr OutlookTraits kOutlookWeights{400, 120, -17, -10, 70, -3,  -1, -30, 4,
                                               7,   12,  -14, -5,  12, -72, 0,  -10, -22};

inline OutlookTraits outlookTraits(const Position& position) {
    const Board& board = position.board();
    const Color attacker = position.turn();
    const Color defender = opposite(attacker);
    const Square king = position.king(defender);
    const Square attackerKing = position.king(attacker);
    const Activity attack(board, attacker);
    const Activity defence(board, defender);
    const Bitboard attacked = attack.attacks | kingAttacks(attackerKing);
    const Bitboard defended = defence.attacks | kingAttacks(king);
    const bool isCheck = contains(defence.attacks, attackerKing);
    const int replies = isCheck ? countLegalMoves(position) : 0;
    const Bitboard free = ~attacked & ~board.pieces(defender);
    const Bitboard flights = kingAttacks(king) & free;
    const Bitboard beside = flights | westOf(flights) | eastOf(flights);
    const auto oneIf = [](bool holds) { return holds ? 1 : 0; };
    return {oneIf(isCheck),
            oneIf(isCheck && replies <= 1),
            replies > 1 ? replies : 0,
            oneIf(isCheck && (position.checkers() & attacked) != 0),
            oneIf(defence.checks != 0),
            std::min(countSquares(defence.checks), 4),
            std::min(countSquares(defence.checks & ~attacked), 3),
            countSquares(kingAttacks(attackerKing) & ~defended & ~board.pieces(attacker)),
            countSquares(flights),
            countSquares((beside | beside << 8U | beside >> 8U) & free),
            worthOf(board, board.pieces(defender)),
            worthOf(board, board.pieces(attacker)),
            worthOf(board, board.pieces(defender) & attacked & ~defended),
            countSquares(board.pieces(defender, PieceType::Pawn) & seventhRank(defender)),
            countSquares(board.pieces(attacker, PieceType::Pawn) & seventhRank(attacker)),
            defence.moves,
            attack.moves,
            countSquares(attack.checks & ~defended)};
}

/// With the attacker to move: higher the sooner a search is likely to show that there is no win. It only orders moves.
inline int defenderOutlook(const Position& position) {
    const OutlookTraits traits = outlookTraits(position);
    return std::inner_product(traits.begin(), traits.end(), kOutlookWeights.begin(), 0);
}

} // namespace reckoner::chess::solver
