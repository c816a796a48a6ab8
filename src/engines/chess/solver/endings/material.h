#pragma once

#include "engines/chess/board/position.h"

#include <compare>

namespace reckoner::chess::solver {

inline constexpr int kMostEndingMen = 4;

/// The men of an ending, with White as the side that is to mate. A pawn's square is part of it, so that every move
/// within one ending can be taken back, and only the endings that the pawns can still reach are computed.
struct Material {
    struct Man {
        bool present = false;
        Color color = Color::White;
        PieceType type = PieceType::Pawn;
        Square pawnSquare = 0;

        Piece piece() const { return {color, type}; }
        bool isPawn() const { return present && type == PieceType::Pawn; }
        bool roams() const { return present && type != PieceType::Pawn; }

        auto operator<=>(const Man&) const = default;
    };

    /// The white king comes first. The black king is not among them.
    std::array<Man, kMostEndingMen - 1> men = {};
    Square enPassant = kNoSquare;

    auto operator<=>(const Material&) const = default;
};

/// Where the men stand, in the order of Material::men. The square of a man that is not present means nothing.
using Posts = std::array<Square, kMostEndingMen - 1>;

/// A position as the tables see it.
struct Placing {
    /// It must have at most kMostEndingMen men. Castling is left out.
    Placing(const Position& position, Color attacker) {
        const Board& board = position.board();
        const Square turned = attacker == Color::White ? 0 : 56;
        const Bitboard kings = board.pieces(PieceType::King);
        std::size_t count = 0;
        for (const Bitboard group : {kings & board.pieces(attacker), ~kings & board.pieces(attacker),
                                     ~kings & board.pieces(opposite(attacker))}) {
            for (const Square square : SquaresOf(group)) {
                const PieceType type = board.typeAt(square);
                const Color color = contains(board.pieces(attacker), square) ? Color::White : Color::Black;
                posts[count] = square ^ turned;
                material.men[count++] = {true, color, type, type == PieceType::Pawn ? square ^ turned : 0};
            }
        }
        blackKing = position.king(opposite(attacker)) ^ turned;
        const Square passed = position.enPassant();
        if (passed != kNoSquare && contains(capturableEnPassant(board, position.turn()), passed)) {
            material.enPassant = passed ^ turned;
        }
    }

    void swapMen() {
        std::swap(material.men[1], material.men[2]);
        std::swap(posts[1], posts[2]);
    }

    Material material;
    Posts posts{};
    Square blackKing;
};

} // namespace reckoner::chess::solver
