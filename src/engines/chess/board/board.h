#pragma once

#include "engines/chess/board/attacks.h"

namespace reckoner::chess {

/// Any pieces on any squares, and what they attack.
class Board {
public:
    Bitboard occupied() const { return colors_[0] | colors_[1]; }
    Bitboard pieces(Color color) const { return colors_[indexOf(color)]; }
    Bitboard pieces(PieceType type) const { return types_[indexOf(type)]; }
    Bitboard pieces(Color color, PieceType type) const { return pieces(color) & pieces(type); }
    /// Bishops and queens of both colours.
    Bitboard diagonalSliders() const { return pieces(PieceType::Bishop) | pieces(PieceType::Queen); }
    /// Rooks and queens of both colours.
    Bitboard straightSliders() const { return pieces(PieceType::Rook) | pieces(PieceType::Queen); }

    /// The type of the piece on an occupied square.
    PieceType typeAt(Square square) const {
        const Bitboard ones = types_[1] | types_[3] | types_[5];
        const Bitboard twos = types_[2] | types_[3];
        const Bitboard fours = types_[4] | types_[5];
        return static_cast<PieceType>((ones >> square & 1) + 2 * (twos >> square & 1) + 4 * (fours >> square & 1));
    }

    std::optional<Piece> at(Square square) const {
        if (!contains(occupied(), square)) {
            return std::nullopt;
        }
        return Piece{contains(colors_[0], square) ? Color::White : Color::Black, typeAt(square)};
    }

    /// Replaces whatever is on the square.
    void put(Square square, Piece piece) {
        remove(square);
        toggle(bit(square), piece);
    }

    void remove(Square square) {
        for (Bitboard& squares : types_) {
            squares &= ~bit(square);
        }
        colors_[0] &= ~bit(square);
        colors_[1] &= ~bit(square);
    }

    /// Adds or lifts `piece` on squares that are empty or hold just that piece.
    void toggle(Bitboard squares, Piece piece) {
        types_[indexOf(piece.type)] ^= squares;
        colors_[indexOf(piece.color)] ^= squares;
    }

    /// The pieces of `color` that attack `square` when the squares in `blockers` stop the sliders.
    Bitboard attackers(Square square, Color color, Bitboard blockers) const {
        return pieces(color) &
               ((pawnAttacks(opposite(color), square) & pieces(PieceType::Pawn)) |
                (knightAttacks(square) & pieces(PieceType::Knight)) | (kingAttacks(square) & pieces(PieceType::King)) |
                (bishopAttacks(square, blockers) & diagonalSliders()) |
                (rookAttacks(square, blockers) & straightSliders()));
    }
    Bitboard attackers(Square square, Color color) const { return attackers(square, color, occupied()); }

    /// Every square that `color` attacks or protects.
    Bitboard attackedBy(Color color, Bitboard blockers) const {
        Bitboard attacked = pawnSetAttacks(color, pieces(color, PieceType::Pawn));
        for (const Square square : SquaresOf(pieces(color, PieceType::Knight))) {
            attacked |= knightAttacks(square);
        }
        for (const Square square : SquaresOf(pieces(color) & diagonalSliders())) {
            attacked |= bishopAttacks(square, blockers);
        }
        for (const Square square : SquaresOf(pieces(color) & straightSliders())) {
            attacked |= rookAttacks(square, blockers);
        }
        for (const Square square : SquaresOf(pieces(color, PieceType::King))) {
            attacked |= kingAttacks(square);
        }
        return attacked;
    }
    Bitboard attackedBy(Color color) const { return attackedBy(color, occupied()); }

    /// The sliders of `color` that would attack `square` on an otherwise empty board.
    Bitboard slidersFacing(Square square, Color color) const {
        return pieces(color) & ((bishopRays(square) & diagonalSliders()) | (rookRays(square) & straightSliders()));
    }

    /// The pieces, of either colour, that stand alone between `square` and a slider of `color`.
    Bitboard loneShields(Square square, Color color) const {
        Bitboard shields = 0;
        for (const Square slider : SquaresOf(slidersFacing(square, color))) {
            const Bitboard inTheWay = between(square, slider) & occupied();
            shields |= hasSeveral(inTheWay) ? 0 : inTheWay;
        }
        return shields;
    }

    bool operator==(const Board&) const = default;

private:
    std::array<Bitboard, 6> types_{};
    std::array<Bitboard, 2> colors_{};
};

} // namespace reckoner::chess
