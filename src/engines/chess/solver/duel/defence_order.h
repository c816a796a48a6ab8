#pragma once

#include "engines/chess/solver/search/tactics.h"

#include <limits>

namespace reckoner::chess::solver {

/// Moves handed out best first. Usually the first is enough, so they are never sorted.
class RankedMoves {
public:
    void add(Move move, int score) { ranked_[size_++] = std::clamp(score, -32000, 32000) * 65536 + move.bits(); }
    bool empty() const { return size_ == 0; }

    Move takeBest() {
        int* best = std::max_element(ranked_.data(), ranked_.data() + size_);
        const Move move = Move::fromBits(*best & 0xFFFF);
        *best = ranked_[--size_];
        return move;
    }

private:
    int size_ = 0;
    std::array<int, MoveList::kCapacity> ranked_;
};

inline constexpr std::array<int, 6> kWorth{1, 3, 3, 5, 9, 0};

inline int worthOn(const Board& board, Square square) {
    return contains(board.occupied(), square) ? kWorth[indexOf(board.typeAt(square))] : 0;
}

/// Scores defences without playing them: checks, captures and room for the king. For use near the end, where
/// choosing must cost less than searching.
class QuickDefenceScore {
public:
    explicit QuickDefenceScore(const Position& position)
        : position_(position), board_(position.board()), king_(position.king(position.turn())),
          checks_(board_, position.turn(), position.king(opposite(position.turn()))),
          attacked_(board_.attackedBy(opposite(position.turn()), board_.occupied() ^ bit(king_))),
          free_(~attacked_ & (~board_.pieces(position.turn()) | bit(king_))), room_(roomAt(king_)) {}

    int operator()(Move move) const {
        const PieceType type = board_.typeAt(move.from());
        const PieceType becomes = move.kind() == MoveKind::Promotion ? move.promotion() : type;
        const bool hangs = contains(attacked_, move.to());
        int score = 12 * worthOn(board_, move.to()) + 8 * (kWorth[indexOf(becomes)] - kWorth[indexOf(type)]);
        score += checks_.mayCheck(becomes, move) ? (hangs ? 150 : 200) : 0;
        score -= hangs ? 3 * kWorth[indexOf(type)] : 0;
        if (type == PieceType::King) {
            return score + 10 + 15 * (roomAt(move.to()) - room_);
        }
        return score + (contains(kingAttacks(king_) & ~attacked_, move.from()) ? 15 : 0) -
               (contains(kingAttacks(king_) & ~attacked_, move.to()) ? 15 : 0) + 1 * kWorth[indexOf(type)];
    }

    /// The best of the legal checks, captures, queenings and king's moves; a pass if there are none.
    Move bestActiveMove() const {
        ActiveMoves sink{*this};
        MoveGenerator(position_, sink).run();
        return Move::fromBits(sink.best & 0xFFFF);
    }

private:
    struct ActiveMoves {
        const QuickDefenceScore& score;
        int best = std::numeric_limits<int>::min();

        void weigh(Move move) { best = std::max(best, score(move) * 65536 + move.bits()); }
        void piece(Square from, Bitboard targets) {
            const Bitboard active = score.board_.occupied() | score.checks_.of(score.board_.typeAt(from));
            const bool isAllActive = contains(score.checks_.discoverers | bit(score.king_), from);
            for (const Square to : SquaresOf(isAllActive ? targets : targets & active)) {
                weigh(Move(from, to));
            }
        }
        void pawns(int step, Bitboard targets) {
            const Bitboard active = score.board_.occupied() | score.checks_.of(PieceType::Pawn) | kBackRanks;
            for (const Square to : SquaresOf(targets & active)) {
                weigh(contains(kBackRanks, to) ? Move::promoting(to - step, to, PieceType::Queen)
                                               : Move(to - step, to));
            }
        }
        static void special(Move /*move*/) {}
        static bool satisfied() { return false; }
    };

    int roomAt(Square square) const { return countSquares(kingAttacks(square) & free_); }

    const Position& position_;
    const Board& board_;
    Square king_;
    CheckSquares checks_;
    Bitboard attacked_;
    Bitboard free_;
    int room_;
};

} // namespace reckoner::chess::solver
