#pragma once

#include "engines/chess/board/move.h"
#include "engines/chess/board/setup.h"
#include "engines/common/error.h"

namespace reckoner::chess {

/// A setup that can be played: it began with one king of each colour, and its rights agree with its pieces.
/// The side not to move may be in check. Its king can then be captured, and that side plays on without one.
class Position {
public:
    /// The start of a game.
    Position() : setup_(startSetup()) {}

    /// Fails, saying what the board needs, unless there is exactly one king of each colour.
    static Result<Position> from(const Setup& setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return setup_.board; }
    Color turn() const { return setup_.turn; }
    CastlingRights castling() const { return setup_.castling; }
    Square enPassant() const { return setup_.enPassant; }

    /// kNoSquare once that king has been captured.
    Square king(Color color) const { return std::countr_zero(board().pieces(color, PieceType::King)); }

    /// The pieces that attack the king of `color`.
    Bitboard kingAttackers(Color color) const {
        const Square square = king(color);
        return square == kNoSquare ? 0 : board().attackers(square, opposite(color));
    }
    Bitboard checkers() const { return kingAttackers(turn()); }
    bool inCheck() const { return checkers() != 0; }

    bool isCapture(Move move) const {
        return move.kind() == MoveKind::EnPassant || contains(board().pieces(opposite(turn())), move.to());
    }

    /// The position after a pass, or after a move that the piece can make; it need not be a legal one.
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    /// after(), in place. The en-passant square is set only when an enemy pawn attacks it.
    void play(Move move) {
        setup_.enPassant = kNoSquare;
        ++setup_.halfmoveClock;
        if (!move.isPass()) [[likely]] {
            movePiece(move);
        }
        setup_.moveNumber += indexOf(turn());
        setup_.turn = opposite(turn());
    }

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& setup) : setup_(setup) {}

    void movePiece(Move move) {
        Board& board = setup_.board;
        const Color us = turn();
        const Square from = move.from();
        const Square to = move.to();
        const PieceType type = board.typeAt(from);
        if (contains(board.pieces(opposite(us)), to)) {
            board.toggle(bit(to), {opposite(us), board.typeAt(to)});
            setup_.halfmoveClock = 0;
        }
        board.toggle(bit(from) | bit(to), {us, type});
        setup_.castling &= kRightsKept[from] & kRightsKept[to];
        if (type == PieceType::Pawn) {
            finishPawnMove(move);
        } else if (move.kind() == MoveKind::Castling) {
            const Castling& castling = castlingOf(us, to > from);
            board.toggle(bit(castling.rookFrom) | bit(castling.rookTo), {us, PieceType::Rook});
        }
    }

    void finishPawnMove(Move move) {
        Board& board = setup_.board;
        const Color us = turn();
        setup_.halfmoveClock = 0;
        if (move.kind() == MoveKind::Promotion) {
            board.toggle(bit(move.to()), {us, PieceType::Pawn});
            board.toggle(bit(move.to()), {us, move.promotion()});
        } else if (move.kind() == MoveKind::EnPassant) {
            board.toggle(bit(enPassantVictim(move)), {opposite(us), PieceType::Pawn});
        } else if ((move.from() ^ move.to()) == 16) {
            const Square passed = (move.from() + move.to()) / 2;
            if ((pawnAttacks(us, passed) & board.pieces(opposite(us), PieceType::Pawn)) != 0) {
                setup_.enPassant = passed;
            }
        }
    }

    Setup setup_;
};

} // namespace reckoner::chess
