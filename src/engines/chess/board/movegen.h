#pragma once

#include "engines/chess/board/position.h"

// Legal move generation for any board. It is all inline, so that a caller marked RECKONER_MODERN_CPU gets a copy
// that uses the newer instructions.

namespace reckoner::chess {

/// Hands the legal moves of a position to a sink, a set at a time and the king's first. A sink has:
///
///     void piece(Square from, Bitboard targets);
///     void pawns(int step, Bitboard targets);  // each comes from `target - step`; a back rank means promotion
///     void special(Move move);                 // castling and en passant
///     bool satisfied() const;                  // true stops the generator early
template <class Sink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, Sink& sink)
        : position_(position), board_(position.board()), sink_(sink), us_(position.turn()), them_(opposite(us_)),
          king_(position.king(us_)), occupied_(board_.occupied()), allowed_(~board_.pieces(us_)) {}

    void run() {
        if (king_ != kNoSquare) [[likely]] {
            addKingMoves();
            if (sink_.satisfied()) {
                return;
            }
            findChecksAndPins();
        }
        if (allowed_ != 0) {
            addPieceMoves();
            addPawnMoves();
        }
        if (position_.enPassant() != kNoSquare) {
            addEnPassant();
        }
    }

    /// The moves of the other pieces, whether or not they leave the king attacked.
    void runIgnoringKing() {
        king_ = kNoSquare;
        run();
    }

private:
    void addKingMoves() {
        const Bitboard steps = kingAttacks(king_) & allowed_;
        if (steps == 0) {
            return;
        }
        // The king is lifted, so that it cannot shelter behind itself.
        const Bitboard attacked = board_.attackedBy(them_, occupied_ ^ bit(king_));
        sink_.piece(king_, steps & ~attacked);
        if (position_.castling() == 0) {
            return;
        }
        for (const bool kingside : {true, false}) {
            const Castling& castling = castlingOf(us_, kingside);
            if ((position_.castling() & castling.right) != 0 &&
                ((castling.mustBeEmpty() & occupied_) | (castling.mustBeSafe() & attacked)) == 0) {
                sink_.special(Move(king_, castling.kingTo, MoveKind::Castling));
            }
        }
    }

    void findChecksAndPins() {
        const Bitboard adjacent = board_.pieces(them_) & ((pawnAttacks(us_, king_) & board_.pieces(PieceType::Pawn)) |
                                                          (knightAttacks(king_) & board_.pieces(PieceType::Knight)) |
                                                          (kingAttacks(king_) & board_.pieces(PieceType::King)));
        if (adjacent != 0) {
            allowed_ &= hasSeveral(adjacent) ? 0 : adjacent;
        }
        for (const Square slider : SquaresOf(board_.slidersFacing(king_, them_))) {
            const Bitboard path = between(king_, slider);
            const Bitboard inTheWay = path & occupied_;
            if (inTheWay == 0) {
                allowed_ &= path | bit(slider);
            } else if (!hasSeveral(inTheWay)) {
                pinned_ |= inTheWay;
            }
        }
    }

    Bitboard allowedFor(Square from) const {
        return contains(pinned_, from) ? allowed_ & lineThrough(king_, from) : allowed_;
    }

    void addPieceMoves() {
        const Bitboard ours = board_.pieces(us_);
        for (const Square from : SquaresOf(ours & board_.pieces(PieceType::Knight) & ~pinned_)) {
            sink_.piece(from, knightAttacks(from) & allowed_);
        }
        for (const Square from : SquaresOf(ours & board_.diagonalSliders())) {
            sink_.piece(from, bishopAttacks(from, occupied_) & allowedFor(from));
        }
        for (const Square from : SquaresOf(ours & board_.straightSliders())) {
            sink_.piece(from, rookAttacks(from, occupied_) & allowedFor(from));
        }
    }

    void addPawnMoves() {
        const Bitboard pawns = board_.pieces(us_, PieceType::Pawn);
        addPawnMoves(pawns & ~pinned_, allowed_);
        for (const Square from : SquaresOf(pawns & pinned_)) {
            addPawnMoves(bit(from), allowedFor(from));
        }
    }

    void addPawnMoves(Bitboard pawns, Bitboard allowed) {
        const int step = pawnStep(us_);
        const Bitboard ahead = advanced(us_, pawns);
        const Bitboard single = ahead & ~occupied_;
        const Bitboard twice = advanced(us_, single & rankMask(relativeRank(us_, 2))) & ~occupied_;
        const Bitboard victims = board_.pieces(them_) & allowed;
        sink_.pawns(step, single & allowed);
        sink_.pawns(2 * step, twice & allowed);
        sink_.pawns(step - 1, westOf(ahead) & victims);
        sink_.pawns(step + 1, eastOf(ahead) & victims);
    }

    // Two squares empty at once, which the rule for pins does not cover; so the capture is tried out.
    void addEnPassant() {
        const Square to = position_.enPassant();
        for (const Square from : SquaresOf(pawnAttacks(them_, to) & board_.pieces(us_, PieceType::Pawn))) {
            const Move move(from, to, MoveKind::EnPassant);
            const Bitboard remaining = occupied_ ^ bit(from) ^ bit(to) ^ bit(enPassantVictim(move));
            if (king_ == kNoSquare || (board_.attackers(king_, them_, remaining) & remaining) == 0) {
                sink_.special(move);
            }
        }
    }

    const Position& position_;
    const Board& board_;
    Sink& sink_;
    Color us_;
    Color them_;
    Square king_;
    Bitboard occupied_;
    Bitboard allowed_; ///< Where a piece other than the king may land: anywhere, or where it ends the check.
    Bitboard pinned_ = 0;
};

namespace sinks {

struct Collector {
    MoveList& moves;

    void piece(Square from, Bitboard targets) {
        for (const Square to : SquaresOf(targets)) {
            moves.push_back(Move(from, to));
        }
    }
    void pawns(int step, Bitboard targets) {
        for (const Square to : SquaresOf(targets & ~kBackRanks)) {
            moves.push_back(Move(to - step, to));
        }
        for (const Square to : SquaresOf(targets & kBackRanks)) {
            for (const PieceType type : kPromotionTypes) {
                moves.push_back(Move::promoting(to - step, to, type));
            }
        }
    }
    void special(Move move) { moves.push_back(move); }
    static bool satisfied() { return false; }
};

struct Counter {
    int count = 0;

    void piece(Square /*from*/, Bitboard targets) { count += countSquares(targets); }
    void pawns(int /*step*/, Bitboard targets) {
        count += countSquares(targets);
        if ((targets & kBackRanks) != 0) {
            count += 3 * countSquares(targets & kBackRanks);
        }
    }
    void special(Move /*move*/) { ++count; }
    static bool satisfied() { return false; }
};

struct Detector {
    Bitboard found = 0;

    void piece(Square /*from*/, Bitboard targets) { found |= targets; }
    void pawns(int /*step*/, Bitboard targets) { found |= targets; }
    void special(Move move) { found |= bit(move.to()); }
    bool satisfied() const { return found != 0; }
};

} // namespace sinks

inline MoveList legalMoves(const Position& position) {
    MoveList moves;
    sinks::Collector collector{moves};
    MoveGenerator(position, collector).run();
    return moves;
}

inline int countLegalMoves(const Position& position) {
    sinks::Counter counter;
    MoveGenerator(position, counter).run();
    return counter.count;
}

inline bool hasLegalMove(const Position& position) {
    sinks::Detector detector;
    MoveGenerator(position, detector).run();
    return detector.satisfied();
}

inline bool isCheckmate(const Position& position) {
    return position.inCheck() && !hasLegalMove(position);
}

} // namespace reckoner::chess
