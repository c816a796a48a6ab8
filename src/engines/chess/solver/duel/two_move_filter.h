#pragma once

#include "engines/chess/solver/search/move_sets.h"

#include <span>

namespace reckoner::chess::solver {

/// Rules out, in one go, most of the first moves of a mate in two that a given defence refutes.
///
/// The defence is played first, as if the attacker had passed. A first move is kept if it might prevent that
/// defence, or if it and some second move might together check the king, cover all its flights and leave no plain
/// parry. Each "might" errs towards keeping, so what is dropped is certainly refuted.
class TwoMoveFilter {
public:
    /// Any move will do as the defence. Returns false, dropping nothing, if it is of no use in this position.
    static bool narrow(const Position& position, Move defence, MoveSets& moves) {
        const Color them = opposite(position.turn());
        const Board& board = position.board();
        if (!isPossible(board, them, defence) || contains(board.pieces(PieceType::King), defence.to())) {
            return false;
        }
        // A double step could be taken en passant.
        if (contains(board.pieces(PieceType::Pawn), defence.from()) && (defence.from() ^ defence.to()) == 16) {
            return false;
        }
        Position defended = position.after(Move{});
        defended.play(defence);
        if (!wasLegal(defended) || mayCastleWithCheck(defended.castling(), position.turn(), defended.king(them))) {
            return false;
        }
        TwoMoveFilter(defended, moves).run(defence);
        return true;
    }

private:
    struct Man {
        Square square;
        PieceType type;
        Bitboard attacks;
        Bitboard unguarded; ///< The squares round the king that nothing else guards, even once it has left.
        Bitboard uncovers;  ///< The squares round the king, or under it, that its leaving may open a line to.
        Bitboard doomed;    ///< Its targets for which no reason to keep them has been found yet.
    };

    TwoMoveFilter(const Position& defended, MoveSets& moves)
        : board_(defended.board()), moves_(moves), us_(defended.turn()), them_(opposite(us_)), own_(board_.pieces(us_)),
          enemies_(board_.pieces(them_)), king_(firstSquare(board_.pieces(them_, PieceType::King))),
          ring_(kingAttacks(king_)) {
        // Our own men are seen through, since one of them may be about to leave.
        const Bitboard diagonal = bishopAttacks(king_, enemies_);
        const Bitboard straight = rookAttacks(king_, enemies_);
        checks_ = {pawnAttacks(them_, king_), knightAttacks(king_), diagonal, straight, diagonal | straight, ring_};
    }

    void run(Move defence) {
        kept_ = bit(defence.from()) | bit(defence.to()) | between(defence.from(), defence.to());
        const Square ownKing = firstSquare(own_ & board_.pieces(PieceType::King));
        if (const Bitboard checkers = board_.attackers(ownKing, them_); checkers != 0) {
            landings_ = between(ownKing, firstSquare(checkers)) | checkers;
            kept_ |= landings_;
            free_ = bit(ownKing);
        }
        survey();
        for (Man& man : men()) {
            const bool hasMoves = contains(moves_.movers & ~free_, man.square);
            man.doomed = hasMoves ? moves_.targets[man.square] & ~kept_ & ~checks_[indexOf(man.type)] : 0;
            doomedMen_ |= Bitboard{man.doomed != 0} << (&man - men_.data());
        }
        for (Man& man : men()) {
            spareHelpersOf(man);
        }
        for (const int index : SquaresOf(doomedMen_)) {
            Man& man = men_[index];
            spareStepsToMate(man);
            moves_.keep(man.square, ~man.doomed);
        }
    }

    std::span<Man> men() { return {men_.data(), count_}; }

    void survey() {
        const Bitboard occupied = own_ | enemies_;
        const auto addAll = [&](PieceType type) {
            for (const Square square : SquaresOf(own_ & board_.pieces(type))) {
                const Bitboard attacks = attacksOf({us_, type}, square, occupied);
                guardedTwice_ |= guarded_ & attacks;
                guarded_ |= attacks;
                uncovers_[square] = 0;
                men_[count_++] = {square, type, attacks, 0, 0, 0};
            }
        };
        addAll(PieceType::Queen);
        addAll(PieceType::Rook);
        addAll(PieceType::Bishop);
        const std::span<const Man> sliders = men();
        addAll(PieceType::Knight);
        addAll(PieceType::King);
        addAll(PieceType::Pawn);
        for (const Man& slider : sliders) {
            findMaskedLines(slider);
        }
        for (Man& man : men()) {
            man.uncovers = uncovers_[man.square];
            man.unguarded = ring_ & ~guardedTwice_ & (~guarded_ | man.attacks) & ~man.uncovers;
        }
    }

    void findMaskedLines(const Man& slider) {
        const Bitboard wanted = (ring_ & ~guardedTwice_) | bit(king_);
        for (const Square square : SquaresOf(raysOf(us_, slider.type)[slider.square] & wanted & ~slider.attacks)) {
            const Bitboard blockers = between(slider.square, square) & (own_ | enemies_) & ~bit(king_);
            if (hasSeveral(blockers & (blockers - 1))) {
                continue;
            }
            if ((blockers & enemies_) != 0) {
                // The line opens only if the first move captures on it and the second leaves.
                kept_ |= hasSeveral(blockers & enemies_) ? 0 : blockers & enemies_;
                continue;
            }
            for (const Square blocker : SquaresOf(blockers)) {
                uncovers_[blocker] |= bit(square);
            }
            if (square == king_) {
                free_ |= blockers;
                discoverers_ |= hasSeveral(blockers) ? 0 : blockers;
            }
        }
    }

    /// Keeps the first moves, by other men, after which `mater` might mate.
    void spareHelpersOf(const Man& mater) {
        const bool discovers = contains(discoverers_, mater.square);
        if (mater.type == PieceType::King && !discovers) {
            return;
        }
        const bool isPawn = mater.type == PieceType::Pawn;
        const Bitboard landings = mater.type == PieceType::King ? kAllSquares : landings_;
        if (isPawn && contains(seventhRank(us_), mater.square)) {
            for (const Square to : SquaresOf(pawnTargets(us_, mater.square, enemies_, enemies_) & landings)) {
                for (const PieceType type : {PieceType::Queen, PieceType::Knight}) {
                    if (discovers || contains(checks_[indexOf(type)], to)) {
                        spareHelpersOf(mater, type, to);
                    }
                }
            }
            return;
        }
        const Bitboard reach =
            isPawn ? pawnTargets(us_, mater.square, enemies_, enemies_) : raysOf(us_, mater.type)[mater.square];
        for (const Square to : SquaresOf(reach & landings & (discovers ? kAllSquares : checks_[indexOf(mater.type)]))) {
            if ((between(mater.square, to) & enemies_) == 0) {
                spareHelpersOf(mater, mater.type, to);
            }
        }
    }

    void spareHelpersOf(const Man& mater, PieceType type, Square to) {
        const bool discovers = contains(discoverers_, mater.square);
        const Bitboard path = between(mater.square, to) | bit(to) | (discovers ? 0 : between(to, king_));
        const Bitboard inTheWay = path & own_ & ~bit(mater.square);
        if (hasSeveral(inTheWay)) {
            return;
        }
        const Bitboard open = (~enemies_ | bit(to)) & ~raysOf(us_, type)[to] & ~mater.uncovers;
        std::optional<Bitboard> parry;
        for (const int index : SquaresOf(doomedMen_)) {
            Man& helper = men_[index];
            if (&helper == &mater || (inTheWay & ~bit(helper.square)) != 0) {
                continue;
            }
            Bitboard spared = helper.doomed;
            const SquareTable& rays = raysOf(them_, helper.type);
            for (Bitboard flights = (mater.unguarded | helper.unguarded) & open & ~helper.uncovers;
                 flights != 0 && spared != 0; flights &= flights - 1) {
                spared &= rays[firstSquare(flights)];
            }
            if (spared != 0) {
                if (!parry) {
                    parry = discovers ? kAllSquares : squaresThatSpoilParry(mater.square, to);
                }
                helper.doomed &= ~(spared & *parry);
                doomedMen_ &= ~(Bitboard{helper.doomed == 0} << index);
            }
        }
    }

    /// Keeps the first moves after which the same man might mate.
    void spareStepsToMate(Man& man) const {
        if (man.type == PieceType::King) {
            return;
        }
        const bool isPawn = man.type == PieceType::Pawn;
        man.doomed &= isPawn ? ~seventhRank(us_) : kAllSquares;
        const Bitboard others = (own_ | enemies_) & ~bit(man.square);
        const SquareTable& rays = raysOf(them_, man.type);
        Bitboard mates = checks_[indexOf(man.type)] & landings_ & ~(own_ & others) & ~man.unguarded;
        for (const Square flight : SquaresOf(man.unguarded & ~enemies_)) {
            mates &= rays[flight];
        }
        for (const Square to : SquaresOf(mates)) {
            const Bitboard behind = advanced(them_, bit(to));
            const Bitboard steps = man.doomed & (isPawn ? behind | advanced(them_, behind) | rays[to]
                                                        : attacksOf({us_, man.type}, to, others));
            if (steps != 0 && (between(to, king_) & others) == 0) {
                const Bitboard spoilers = squaresThatSpoilParry(man.square, to);
                man.doomed &= ~(steps & (spoilers == kAllSquares ? spoilers : spoilers & enemies_));
            }
        }
    }

    /// The check from `to` can be met by a capture or an interposition unless the first move lands on one of these.
    /// All squares, if no such answer is sure.
    Bitboard squaresThatSpoilParry(Square from, Square to) const {
        const Bitboard occupied = ((own_ | enemies_) & ~bit(from)) | bit(to);
        const Bitboard able = enemies_ & ~bit(king_) & ~bit(to);
        const Bitboard pinners = board_.slidersFacing(king_, us_) & ~bit(from);
        const auto spoilersAt = [&](Square square, Bitboard parriers) {
            for (const Square parrier : SquaresOf(board_.attackers(square, them_, occupied) & parriers)) {
                const Bitboard pinLine = lineThrough(king_, parrier);
                if ((pinLine & pinners) == 0) {
                    return bit(parrier) | between(parrier, square) | pinLine;
                }
            }
            return kAllSquares;
        };
        Bitboard spoilers = spoilersAt(to, able);
        for (Bitboard gaps = between(to, king_); gaps != 0 && spoilers == kAllSquares; gaps &= gaps - 1) {
            spoilers = spoilersAt(firstSquare(gaps), able & ~board_.pieces(PieceType::Pawn));
        }
        return spoilers;
    }

    const Board& board_; ///< After the defence.
    MoveSets& moves_;
    Color us_;
    Color them_;
    Bitboard own_;
    Bitboard enemies_;
    Square king_;
    Bitboard ring_;
    /// By type, where a first move checks, builds a battery, or (for the king) takes the defence's square away.
    std::array<Bitboard, 6> checks_;
    Bitboard landings_ = kAllSquares; ///< If the defence checks, where the second move must land.
    Bitboard kept_ = 0;               ///< Every first move to one of these squares is kept.
    Bitboard free_ = 0;               ///< So is every first move by one of these men.
    Bitboard discoverers_ = 0;
    Bitboard guarded_ = 0;
    Bitboard guardedTwice_ = 0;
    Bitboard doomedMen_ = 0; ///< Indices into men_.
    std::size_t count_ = 0;
    std::array<Man, 64> men_;
    SquareTable uncovers_;
};

} // namespace reckoner::chess::solver
