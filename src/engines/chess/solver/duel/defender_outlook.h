#pragma once

#include "engines/chess/solver/search/tactics.h"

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

/// With the attacker to move: higher the sooner a search is likely to show that there is no win. It only orders
/// moves. The weights were fitted to the measured cost of each defence in positions from published problems.
inline int defenderOutlook(const Position& position) {
    const Board& board = position.board();
    const Color attacker = position.turn();
    const Color defender = opposite(attacker);
    const Square king = position.king(defender);
    const Square attackerKing = position.king(attacker);
    const Activity attack(board, attacker);
    const Activity defence(board, defender);
    const Bitboard attacked = attack.attacks | kingAttacks(attackerKing);
    const Bitboard defended = defence.attacks | kingAttacks(king);

    int score = 0;
    if (contains(defence.attacks, attackerKing)) {
        const int replies = countLegalMoves(position);
        score += 320 + (replies <= 1 ? 340 : 19 * replies) + ((position.checkers() & attacked) != 0 ? 130 : 0);
    }
    // Checks to come are worth most of all, above all when the attacker's king has few squares.
    score += defence.checks != 0 ? 118 + 19 * std::min(countSquares(defence.checks), 4) : 0;
    score -= 30 * std::min(countSquares(defence.checks & ~attacked), 3);
    score -= 50 * countSquares(kingAttacks(attackerKing) & ~defended & ~board.pieces(attacker));

    const Bitboard free = ~attacked & ~board.pieces(defender);
    const Bitboard flights = kingAttacks(king) & free;
    const Bitboard beside = flights | westOf(flights) | eastOf(flights);
    score += 20 * countSquares(flights) + 8 * countSquares((beside | beside << 8U | beside >> 8U) & free);

    score += 4 * worthOf(board, board.pieces(defender)) - 15 * worthOf(board, board.pieces(attacker));
    score -= 7 * worthOf(board, board.pieces(defender) & attacked & ~defended);
    score -= 36 * countSquares(board.pieces(defender, PieceType::Pawn) & seventhRank(defender));
    return score + 6 * defence.moves - 14 * attack.moves - 21 * countSquares(attack.checks & ~defended);
}

} // namespace reckoner::chess::solver
