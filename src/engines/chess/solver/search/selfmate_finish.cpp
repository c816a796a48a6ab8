#include "engines/chess/solver/search/selfmate_finish.h"

#include "engines/chess/solver/search/move_sets.h"

namespace reckoner::chess::solver {
namespace {

/// A step of the king that uncovers nothing is no mate, and is quicker to find than all the moves.
bool kingCanStepAside(const Position& position) {
    const Board& board = position.board();
    const Color defender = position.turn();
    const Square king = position.king(defender);
    const Square target = position.king(opposite(defender));
    if ((lineThrough(king, target) & board.slidersFacing(target, defender)) != 0) {
        return false;
    }
    for (const Square step : SquaresOf(kingAttacks(king) & ~board.pieces(defender))) {
        if (board.attackers(step, opposite(defender), board.occupied() ^ bit(king)) == 0) {
            return true;
        }
    }
    return false;
}

[[gnu::noinline]] bool mustMate(const Position& position) {
    if (kingCanStepAside(position)) {
        return false;
    }
    const MoveList replies = legalMoves(position);
    return !replies.empty() &&
           std::ranges::all_of(replies, [&](Move reply) { return isCheckmate(position.after(reply)); });
}

/// Finds moves of the defender that can never check, and keeps only the attacker's moves that may prevent them all.
void dropMovesThatLeaveASpareMove(const Position& position, MoveSets& moves) {
    const Board& board = position.board();
    const Color defender = opposite(position.turn());
    const Square king = position.king(defender);
    const Square target = position.king(position.turn());
    const Bitboard batteries = board.slidersFacing(target, defender);
    const Bitboard pinners = board.slidersFacing(king, position.turn());

    Bitboard spoilers = kAllSquares;
    for (const Square from : SquaresOf(board.pieces(defender) & ~bit(king))) {
        if ((lineThrough(target, from) & batteries) != 0 || (lineThrough(king, from) & pinners) != 0) {
            continue;
        }
        const PieceType type = board.typeAt(from);
        const Bitboard steps = type == PieceType::Pawn     ? advanced(defender, bit(from)) & ~kBackRanks
                               : type == PieceType::Knight ? knightAttacks(from)
                                                           : raysOf(defender, type)[from] & kingAttacks(from);
        const Bitboard spare = steps & ~board.occupied() & ~raysOf(position.turn(), type)[target];
        if (spare != 0) {
            spoilers &= bit(from) | lineThrough(king, from) | (hasSeveral(spare) ? 0 : spare);
        }
        if (spoilers == 0) {
            break;
        }
    }
    const CheckSquares checks(board, position.turn(), king);
    for (const Square from : SquaresOf(moves.movers & ~checks.discoverers & ~bit(target))) {
        moves.keep(from, spoilers | checks.of(board.typeAt(from)));
    }
}

bool findSelfmateInOne(const Position& position) {
    MoveSets moves(position);
    if (moves.empty() && moves.specials.empty()) {
        return position.inCheck();
    }
    dropMovesThatLeaveASpareMove(position, moves);
    while (!moves.empty()) {
        if (mustMate(position.after(moves.take()))) {
            return true;
        }
    }
    return std::ranges::any_of(moves.specials, [&](Move move) { return mustMate(position.after(move)); });
}

} // namespace

bool hasSelfmateInOne(const Position& position) {
    return atFullSpeed([&] { return findSelfmateInOne(position); });
}

} // namespace reckoner::chess::solver
