#pragma once

#include "engines/chess/board/types.h"

#include <algorithm>

namespace reckoner::chess {

enum class MoveKind : std::uint8_t { Normal, Promotion, EnPassant, Castling };

/// A move in 16 bits. Castling is the king's two-square move. `Move{}` is no move: a pass.
class Move {
public:
    Move() = default;
    constexpr Move(Square from, Square to, MoveKind kind = MoveKind::Normal)
        : bits_(static_cast<std::uint16_t>(from | to << 6 | static_cast<int>(kind) << 12)) {}

    static constexpr Move promoting(Square from, Square to, PieceType type) {
        return fromBits(Move(from, to, MoveKind::Promotion).bits_ | (indexOf(type) - 1) << 14);
    }
    static constexpr Move fromBits(int bits) {
        Move move{};
        move.bits_ = static_cast<std::uint16_t>(bits);
        return move;
    }

    constexpr Square from() const { return bits_ & 63; }
    constexpr Square to() const { return bits_ >> 6 & 63; }
    constexpr MoveKind kind() const { return static_cast<MoveKind>(bits_ >> 12 & 3); }
    /// Meaningful only for MoveKind::Promotion.
    constexpr PieceType promotion() const { return static_cast<PieceType>((bits_ >> 14) + 1); }
    constexpr std::uint16_t bits() const { return bits_; }
    constexpr bool isPass() const { return bits_ == 0; }

    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_; // No initialiser, so that a MoveList costs nothing to create.
};

/// The pawn that an en-passant capture takes.
constexpr Square enPassantVictim(Move move) {
    return makeSquare(fileOf(move.to()), rankOf(move.from()));
}

class MoveList {
public:
    /// Enough for any board: N pieces have at most 27 moves each and the other squares at most 16 visitors each,
    /// so there are at most 640 moves, and 66 more for the choice of promotion.
    static constexpr int kCapacity = 720;

    // NOLINTNEXTLINE(modernize-use-equals-default): a defaulted constructor would let `MoveList{}` clear the array.
    MoveList() {}

    void push_back(Move move) { moves_[size_++] = move; }
    void clear() { size_ = 0; }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    Move& operator[](int index) { return moves_[index]; }
    Move operator[](int index) const { return moves_[index]; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    int size_ = 0;
    std::array<Move, kCapacity> moves_;
};

} // namespace reckoner::chess
