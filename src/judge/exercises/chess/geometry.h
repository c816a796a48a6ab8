#pragma once

#include "engines/chess/board/board.h"

#include <span>
#include <vector>

/// Test boards for the two chess exercises.
namespace reckoner::judge::boards {

using namespace chess;

struct Step {
    int files = 0;
    int ranks = 0;

    bool operator==(const Step&) const = default;
};

inline constexpr std::array<Step, 8> kLines{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Step, 8> kJumps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
inline constexpr std::array kNonKings{PieceType::Pawn, PieceType::Knight, PieceType::Bishop, PieceType::Rook,
                                      PieceType::Queen};
inline constexpr std::array kEdges{rankMask(0), rankMask(7), fileMask(0), fileMask(7)};
inline constexpr Bitboard kRim = kEdges[0] | kEdges[1] | kEdges[2] | kEdges[3];
inline constexpr Bitboard kCorners = kBackRanks & (fileMask(0) | fileMask(7));

constexpr bool isSlider(PieceType type) {
    return type == PieceType::Bishop || type == PieceType::Rook || type == PieceType::Queen;
}

/// A piece, and where it stands as seen from the square that it aims at.
struct Aim {
    Piece piece;
    Step step;
    int distance = 1;

    Aim at(int steps) const { return {piece, step, steps}; }
};

/// Every piece but the king, from every direction that it attacks from, at a distance of one step.
const std::vector<Aim>& directions(Color color);
/// The same, at every distance.
std::vector<Aim> trueAims(Color color);
/// The sliders among directions().
std::vector<Aim> sliderDirections(Color color);
/// Pieces placed to move as they cannot: a pawn backwards, a rook on a diagonal, a knight one square off.
std::vector<Aim> falseAims(Color color);

/// kNoSquare beyond the edge.
Square walk(Square from, Step step, int distance);

/// The ways in which a program that misses the edge lands on the board again: rows of 8, 9 or 10 cells stored one
/// after another, and (0) indices that count back from the end.
inline constexpr std::array kRowStrides{8, 9, 10, 0};

/// Where such a program lands. kNoSquare if the walk never crosses an edge, or does not come back.
Square walkAround(Square from, Step step, int distance, int rowStride);

/// "a white rook"
std::string withArticle(Piece piece);

} // namespace reckoner::judge::boards
