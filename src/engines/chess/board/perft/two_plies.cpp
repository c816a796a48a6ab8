#include "engines/chess/board/perft/two_plies.h"

#if defined(__x86_64__)

#include "engines/chess/board/movegen.h"
#include "engines/chess/board/perft/lanes.h"

#include <cstring>

// The first ply's moves are made four at a time, and the replies to all four are counted together without a branch.
// Rays in one direction never overlap, and nor do knights' steps of one shape, so each direction is one set to count.

namespace reckoner::chess::lanes {
namespace {

/// Counts the legal moves of `Us` after four plain moves of the other side, given as one-square sets.
template <Color Us>
class ReplyCounter {
public:
    RECKONER_MODERN_CPU ReplyCounter(const Position& before, Lanes from, Lanes to)
        : castling_(before.castling()), king_(repeated(before.board().pieces(Us, PieceType::King))),
          ours_(before.board().pieces(Us) & ~to), theirs_(before.board().pieces(opposite(Us)) ^ from ^ to),
          empty_(~(ours_ | theirs_)), pawns_(moved(before.board().pieces(PieceType::Pawn), from, to)),
          knights_(moved(before.board().pieces(PieceType::Knight), from, to)),
          diagonal_(moved(before.board().diagonalSliders(), from, to)),
          straight_(moved(before.board().straightSliders(), from, to)),
          theirKing_(theirs_ & ~(pawns_ | knights_ | diagonal_ | straight_)) {}

    RECKONER_MODERN_CPU Lanes count() {
        findThreats();
        const Lanes knights = ours_ & knights_ & ~pinned_;
        const Lanes sizes = slides<1>(straight_, rankPins_) + slides<8>(straight_, filePins_) +
                            slides<9>(diagonal_, diagonalPins_) + slides<7>(diagonal_, antiDiagonalPins_) +
                            leaps<6>(knights) + leaps<10>(knights) + leaps<15>(knights) + leaps<17>(knights) +
                            pawnMoves() + kingMoves();
        return sumOfBytes(sizes);
    }

private:
    static constexpr int kAhead = pawnStep(Us);

    RECKONER_MODERN_CPU static Lanes moved(Bitboard pieces, Lanes from, Lanes to) {
        return (pieces & ~(from | to)) | (to & ~ifEmpty(pieces & from));
    }

    /// Where the enemy's rays meet the king's rays, there is a pinned piece or the path of a check.
    template <int Step>
    RECKONER_MODERN_CPU Lanes meetRays(Lanes sliders) {
        const Lanes theirRays = rays<Step>(sliders, empty_);
        const Lanes kingRays = rays<-Step>(king_, empty_);
        attacked_ |= theirRays | stepped<Step>(theirRays & king_);
        checkers_ |= kingRays & sliders;
        return theirRays & kingRays;
    }

    template <int Step>
    RECKONER_MODERN_CPU Lanes meetBothWays(Lanes sliders) {
        return meetRays<Step>(sliders & theirs_) | meetRays<-Step>(sliders & theirs_);
    }

    // The enemy king has just made or survived a legal move, so it is never the one that gives check.
    RECKONER_MODERN_CPU void findThreats() {
        const Lanes pawns = theirs_ & pawns_;
        attacked_ = stepped<-kAhead - 1>(pawns) | stepped<-kAhead + 1>(pawns) | knightSteps(theirs_ & knights_) |
                    kingSteps(theirKing_);
        checkers_ = ((stepped<kAhead - 1>(king_) | stepped<kAhead + 1>(king_)) & pawns) |
                    (knightSteps(king_) & theirs_ & knights_);
        rankPins_ = meetBothWays<1>(straight_);
        filePins_ = meetBothWays<8>(straight_);
        diagonalPins_ = meetBothWays<9>(diagonal_);
        antiDiagonalPins_ = meetBothWays<7>(diagonal_);
        pinned_ = rankPins_ | filePins_ | diagonalPins_ | antiDiagonalPins_;
        const Lanes endsCheck = checkers_ | (pinned_ & empty_);
        allowed_ = ~ours_ & (ifEmpty(checkers_) | endsCheck) & ifEmpty(checkers_ & (checkers_ - 1));
    }

    RECKONER_MODERN_CPU Lanes freeAlong(Lanes pieces, Lanes pins) const { return ours_ & pieces & (~pinned_ | pins); }

    template <int Step>
    RECKONER_MODERN_CPU Lanes slides(Lanes sliders, Lanes pins) const {
        const Lanes movers = freeAlong(sliders, pins);
        return rankSizes(rays<Step>(movers, empty_) & allowed_) + rankSizes(rays<-Step>(movers, empty_) & allowed_);
    }

    template <int Step>
    RECKONER_MODERN_CPU Lanes leaps(Lanes knights) const {
        return rankSizes(stepped<Step>(knights) & allowed_) + rankSizes(stepped<-Step>(knights) & allowed_);
    }

    RECKONER_MODERN_CPU Lanes pawnMoves() const {
        const Lanes single = slid<kAhead>(freeAlong(pawns_, filePins_)) & empty_;
        const Lanes twice = slid<kAhead>(single & rankMask(relativeRank(Us, 2))) & empty_;
        const Lanes victims = theirs_ & allowed_;
        const Lanes sizes = rankSizes(((single | twice) & allowed_) |
                                      (stepped<kAhead / 8 * 9>(freeAlong(pawns_, diagonalPins_)) & victims)) +
                            rankSizes(stepped<kAhead / 8 * 7>(freeAlong(pawns_, antiDiagonalPins_)) & victims);
        const Lanes promotions = sizes & kBackRanks;
        return sizes + promotions + promotions + promotions;
    }

    RECKONER_MODERN_CPU Lanes kingMoves() const {
        Lanes targets = kingSteps(king_) & ~(ours_ | attacked_);
        for (const bool kingside : {true, false}) {
            const Castling& castling = castlingOf(Us, kingside);
            if ((castling_ & castling.right) != 0) {
                targets |= bit(castling.kingTo) &
                           ifEmpty((castling.mustBeEmpty() & ~empty_) | (castling.mustBeSafe() & attacked_) |
                                   (bit(castling.rookFrom) & ~ours_));
            }
        }
        return rankSizes(targets);
    }

    CastlingRights castling_;
    Lanes king_, ours_, theirs_, empty_, pawns_, knights_, diagonal_, straight_, theirKing_;
    Lanes attacked_{}, checkers_{}, allowed_{};
    Lanes rankPins_{}, filePins_{}, diagonalPins_{}, antiDiagonalPins_{}, pinned_{};
};

/// A sink for MoveGenerator. Moves that do more than carry one piece to a square are left to the ordinary generator.
class MoveSorter {
public:
    explicit MoveSorter(const Position& position) {
        const Board& board = position.board();
        const Color them = opposite(position.turn());
        const Bitboard theirPawns = board.pieces(them, PieceType::Pawn);
        theirKing_ = board.pieces(them, PieceType::King);
        besideTheirPawns_ = westOf(theirPawns) | eastOf(theirPawns);
    }

    void piece(Square from, Bitboard targets) {
        sinks::Collector{unusual}.piece(from, targets & theirKing_);
        for (targets &= ~theirKing_; targets != 0; targets &= targets - 1) {
            addPlain(bit(from), targets & -targets);
        }
    }
    void pawns(int step, Bitboard targets) {
        const Bitboard odd = kBackRanks | theirKing_ | (step % 16 == 0 ? besideTheirPawns_ : 0);
        sinks::Collector{unusual}.pawns(step, targets & odd);
        for (const Square to : SquaresOf(targets & ~odd)) {
            addPlain(bit(to - step), bit(to));
        }
    }
    void special(Move move) { unusual.push_back(move); }
    static bool satisfied() { return false; }

    void addPlain(Bitboard from, Bitboard to) {
        froms[plainCount] = from;
        tos[plainCount++] = to;
    }

    MoveList unusual;
    std::size_t plainCount = 0;
    std::array<Bitboard, MoveList::kCapacity> froms;
    std::array<Bitboard, MoveList::kCapacity> tos;

private:
    Bitboard theirKing_;
    Bitboard besideTheirPawns_;
};

template <Color Replier>
RECKONER_MODERN_CPU std::uint64_t countPlainReplies(const Position& position, MoveSorter& moves) {
    const std::size_t count = moves.plainCount;
    for (int spare = 1; spare < kWidth; ++spare) {
        moves.addPlain(0, 0);
    }
    Lanes totals{};
    for (std::size_t first = 0; first < count; first += kWidth) {
        Lanes from;
        Lanes to;
        std::memcpy(&from, &moves.froms[first], sizeof(Lanes));
        std::memcpy(&to, &moves.tos[first], sizeof(Lanes));
        totals += ReplyCounter<Replier>(position, from, to).count() & ~ifEmpty(to);
    }
    return totals[0] + totals[1] + totals[2] + totals[3];
}

RECKONER_MODERN_CPU std::uint64_t countReplies(const Position& position) {
    std::uint64_t replies = 0;
    MoveSorter moves(position);
    if (hasSeveral(position.board().pieces(PieceType::King))) [[likely]] {
        MoveGenerator(position, moves).run();
        replies = position.turn() == Color::White ? countPlainReplies<Color::Black>(position, moves)
                                                  : countPlainReplies<Color::White>(position, moves);
    } else {
        moves.unusual = legalMoves(position);
    }
    for (const Move move : moves.unusual) {
        replies += countLegalMoves(position.after(move));
    }
    return replies;
}

} // namespace
} // namespace reckoner::chess::lanes

std::uint64_t reckoner::chess::countTwoPlies(const Position& position) {
    return lanes::countReplies(position);
}

#endif
