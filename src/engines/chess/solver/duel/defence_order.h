#pragma once

#include "engines/chess/solver/search/tactics.h"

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

/// Scores defences against mate without playing them: checks, captures and room for the king.
class QuickDefenceScore {
public:
    explicit QuickDefenceScore(const Position& position)
        : board_(position.board()), king_(position.king(position.turn())),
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

private:
    int roomAt(Square square) const { return countSquares(kingAttacks(square) & free_); }

    const Board& board_;
    Square king_;
    CheckSquares checks_;
    Bitboard attacked_;
    Bitboard free_;
    int room_;
};

/// How hard the attacker, who is to move, will find it to mate, and how cheap that will be to show.
inline int defenderOutlook(const Position& position) {
    const Board& board = position.board();
    const Color attacker = position.turn();
    const Color defender = opposite(attacker);
    const Square king = position.king(defender);
    const Bitboard attacked = board.attackedBy(attacker);
    const Bitboard free = ~attacked & ~board.pieces(defender);
    const int replies = countLegalMoves(position);
    int material = 0;
    for (const PieceType type : kPieceTypes) {
        material += kWorth[indexOf(type)] * (2 * countSquares(board.pieces(defender, type) & ~attacked) -
                                             6 * countSquares(board.pieces(attacker, type)));
    }
    return material - 6 * replies + 15 * countSquares(kingAttacks(king) & free);
}

} // namespace reckoner::chess::solver
