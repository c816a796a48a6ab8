#pragma once

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {

/// Looks for a mate without listing the moves: it takes only checks, and plays only those that cover every flight
/// and that no plain capture answers.
class MateFinder {
public:
    explicit MateFinder(const Position& position)
        : position_(position), board_(position.board()), us_(position.turn()), them_(opposite(us_)),
          own_(board_.pieces(us_)), occupied_(board_.occupied()),
          king_(firstSquare(board_.pieces(them_, PieceType::King))), checks_(board_, us_, king_) {}

    bool hasMate() {
        const Bitboard pawns = own_ & board_.pieces(PieceType::Pawn);
        const Square ownKing = firstSquare(own_ & board_.pieces(PieceType::King));
        if (const Bitboard checkers = board_.attackers(ownKing, them_); checkers != 0) {
            allowed_ = between(ownKing, firstSquare(checkers)) | checkers;
        }
        allowed_ &= ~own_;
        survey(pawns);
        note(ownKing, PieceType::King, kingAttacks(ownKing), kingAttacks(ownKing) & ~own_);
        for (int index = 0; index < checkerCount_; ++index) {
            if (matesWith(checkers_[index])) {
                return true;
            }
        }
        return promotionMates(pawns & seventhRank(us_)) || specialMoveMates();
    }

private:
    struct Checker {
        Square from;
        PieceType type;
        Bitboard guards; ///< What it attacks from where it stands, and may cease to.
        Bitboard targets;
    };

    void survey(Bitboard pawns) {
        const Bitboard ahead = advanced(us_, pawns);
        guarded_ = westOf(ahead) | eastOf(ahead);
        guardedTwice_ = westOf(ahead) & eastOf(ahead);
        const Bitboard pawnChecks = checks_.of(PieceType::Pawn);
        const Bitboard behind = advanced(them_, pawnChecks);
        const Bitboard near = behind | advanced(them_, behind) | pawnSetAttacks(them_, pawnChecks & occupied_);
        for (const Square from : SquaresOf(pawns & (near | checks_.discoverers) & ~seventhRank(us_))) {
            addChecker(from, PieceType::Pawn, pawnAttacks(us_, from),
                       pawnTargets(us_, from, occupied_, occupied_) & allowed_);
        }
        for (const Square from : SquaresOf(own_ & board_.pieces(PieceType::Knight))) {
            note(from, PieceType::Knight, knightAttacks(from));
        }
        for (const Square from : SquaresOf(own_ & board_.pieces(PieceType::Bishop))) {
            note(from, PieceType::Bishop, bishopAttacks(from, occupied_));
        }
        for (const Square from : SquaresOf(own_ & board_.pieces(PieceType::Rook))) {
            note(from, PieceType::Rook, rookAttacks(from, occupied_));
        }
        for (const Square from : SquaresOf(own_ & board_.pieces(PieceType::Queen))) {
            note(from, PieceType::Queen, queenAttacks(from, occupied_));
        }
    }

    void note(Square from, PieceType type, Bitboard attacks) { note(from, type, attacks, attacks & allowed_); }

    void note(Square from, PieceType type, Bitboard attacks, Bitboard targets) {
        guardedTwice_ |= guarded_ & attacks;
        guarded_ |= attacks;
        addChecker(from, type, attacks, targets);
    }

    void addChecker(Square from, PieceType type, Bitboard guards, Bitboard targets) {
        targets &= contains(checks_.discoverers, from) ? kAllSquares : checks_.of(type);
        checkers_[checkerCount_] = {from, type, guards, targets};
        checkerCount_ += targets != 0 ? 1 : 0;
    }

    bool matesWith(const Checker& checker) const {
        const Bitboard unguarded = kingAttacks(king_) & ~guardedTwice_ & (~guarded_ | checker.guards);
        const SquareTable& rays = raysOf(us_, checker.type);
        for (const Square to : SquaresOf(checker.targets)) {
            const Bitboard flights = unguarded & (~board_.pieces(them_) | bit(to)) & ~rays[to];
            if (flights != 0 && !mayUncover(checker.from, flights)) {
                continue;
            }
            if (!isPlainlyCaptured(checker.from, to) && mates(Move(checker.from, to))) {
                return true;
            }
        }
        return false;
    }

    /// Whether leaving `from` might open lines to all of the flights.
    bool mayUncover(Square from, Bitboard flights) const {
        const Square flight = firstSquare(flights);
        return (flights & ~raysOf(us_, PieceType::Queen)[from]) == 0 &&
               (lineThrough(from, flight) & board_.slidersFacing(flight, us_) & ~bit(from)) != 0;
    }

    bool isPlainlyCaptured(Square from, Square to) const {
        const Bitboard neverPinned = ~raysOf(us_, PieceType::Queen)[king_] & ~bit(king_);
        return !contains(checks_.discoverers, from) &&
               (board_.attackers(to, them_, occupied_ ^ bit(from)) & neverPinned) != 0;
    }

    bool mates(Move move) const {
        const Position next = position_.after(move);
        return wasLegal(next) && isCheckmate(next);
    }

    // A queen mates wherever a rook or a bishop would.
    bool promotionMates(Bitboard pawns) const {
        for (const Square from : SquaresOf(pawns)) {
            for (const Square to : SquaresOf(pawnTargets(us_, from, occupied_, occupied_) & allowed_)) {
                for (const PieceType type : {PieceType::Queen, PieceType::Knight}) {
                    const bool mayCheck = contains(checks_.discoverers, from) || contains(raysOf(us_, type)[to], king_);
                    if (mayCheck && mates(Move::promoting(from, to, type))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    bool specialMoveMates() const {
        if (position_.enPassant() == kNoSquare && !mayCastleWithCheck(position_.castling(), us_, king_)) [[likely]] {
            return false;
        }
        return anySpecialMoveMates(position_);
    }

    [[gnu::noinline]] static bool anySpecialMoveMates(const Position& position) {
        return std::ranges::any_of(legalMoves(position), [&](Move move) {
            return move.kind() != MoveKind::Normal && isCheckmate(position.after(move));
        });
    }

    const Position& position_;
    const Board& board_;
    Color us_;
    Color them_;
    Bitboard own_;
    Bitboard occupied_;
    Square king_;
    CheckSquares checks_;
    Bitboard allowed_ = kAllSquares; ///< When in check, where a piece might end it.
    Bitboard guarded_ = 0;
    Bitboard guardedTwice_ = 0;
    int checkerCount_ = 0;
    std::array<Checker, 64> checkers_;
};

inline bool hasMateInOne(const Position& position) {
    return MateFinder(position).hasMate();
}

} // namespace reckoner::chess::solver
