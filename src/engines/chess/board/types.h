#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reckoner::chess {

enum class Color : std::uint8_t { White, Black };
enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array kColors{Color::White, Color::Black};
inline constexpr std::array kPieceTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                        PieceType::Rook, PieceType::Queen,  PieceType::King};
inline constexpr std::array kPromotionTypes{PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight};

constexpr int indexOf(Color color) {
    return static_cast<int>(color);
}

constexpr int indexOf(PieceType type) {
    return static_cast<int>(type);
}

constexpr Color opposite(Color color) {
    return static_cast<Color>(indexOf(color) ^ 1);
}

struct Piece {
    Color color = Color::White;
    PieceType type = PieceType::Pawn;

    constexpr bool operator==(const Piece&) const = default;
};

/// 0 is a1, 1 is b1, 63 is h8. Files and ranks count from 0.
using Square = int;

inline constexpr Square kNoSquare = 64;

constexpr Square makeSquare(int file, int rank) {
    return rank * 8 + file;
}

constexpr int fileOf(Square square) {
    return square & 7;
}

constexpr int rankOf(Square square) {
    return square >> 3;
}

constexpr bool isOnBoard(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

/// The rank as `color` counts it: 0 is its own back rank.
constexpr int relativeRank(Color color, int rank) {
    return color == Color::White ? rank : 7 - rank;
}

/// What a pawn's single step adds to its square.
constexpr int pawnStep(Color color) {
    return color == Color::White ? 8 : -8;
}

constexpr std::optional<Square> parseSquare(std::string_view name) {
    if (name.size() != 2 || !isOnBoard(name[0] - 'a', name[1] - '1')) {
        return std::nullopt;
    }
    return makeSquare(name[0] - 'a', name[1] - '1');
}

inline std::string squareName(Square square) {
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

/// "White" or "Black".
constexpr std::string_view sideName(Color color) {
    return color == Color::White ? "White" : "Black";
}

/// "white" or "black".
constexpr std::string_view colorName(Color color) {
    return color == Color::White ? "white" : "black";
}

constexpr std::string_view typeName(PieceType type) {
    constexpr std::array<std::string_view, 6> kNames{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return kNames[indexOf(type)];
}

/// "white queen".
inline std::string pieceName(Piece piece) {
    return std::string(colorName(piece.color)).append(" ").append(typeName(piece.type));
}

/// The letter in FEN and in a grid: a capital for White.
constexpr char pieceLetter(Piece piece) {
    return (piece.color == Color::White ? "PNBRQK" : "pnbrqk")[indexOf(piece.type)];
}

/// pieceLetter() backwards, for every byte.
inline constexpr auto kPiecesByLetter = [] {
    std::array<std::optional<Piece>, 256> pieces{};
    for (const Color color : kColors) {
        for (const PieceType type : kPieceTypes) {
            pieces[static_cast<unsigned char>(pieceLetter({color, type}))] = Piece{color, type};
        }
    }
    return pieces;
}();

constexpr std::optional<Piece> pieceFromLetter(char letter) {
    return kPiecesByLetter[static_cast<unsigned char>(letter)];
}

} // namespace reckoner::chess
