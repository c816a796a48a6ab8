#include "judge/exercises/chess/geometry.h"

#include <algorithm>

namespace reckoner::judge::boards {
namespace {

bool hits(const Aim& aim) {
    const Square centre = makeSquare(3, 3);
    return contains(attacksOf(aim.piece, walk(centre, aim.step, aim.distance), 0), centre);
}

/// Every piece but the king, on the nearest squares around a target.
std::vector<Aim> nearbyAims(Color color) {
    std::vector<Aim> aims;
    for (const PieceType type : kNonKings) {
        for (std::size_t index = 0; index < kLines.size(); ++index) {
            aims.push_back({{color, type}, kLines[index], 1});
            aims.push_back({{color, type}, kLines[index], 2});
            aims.push_back({{color, type}, kJumps[index], 1});
        }
    }
    return aims;
}

std::vector<Aim> findDirections(Color color) {
    auto aims = nearbyAims(color);
    std::erase_if(aims, [](const Aim& aim) { return aim.distance > 1 || !hits(aim); });
    return aims;
}

} // namespace

const std::vector<Aim>& directions(Color color) {
    static const std::array kByColor{findDirections(Color::White), findDirections(Color::Black)};
    return kByColor[indexOf(color)];
}

std::vector<Aim> trueAims(Color color) {
    std::vector<Aim> aims;
    for (const Aim& aim : directions(color)) {
        for (int distance = 1; distance <= (isSlider(aim.piece.type) ? 7 : 1); ++distance) {
            aims.push_back(aim.at(distance));
        }
    }
    return aims;
}

std::vector<Aim> sliderDirections(Color color) {
    auto aims = directions(color);
    std::erase_if(aims, [](const Aim& aim) { return !isSlider(aim.piece.type); });
    return aims;
}

std::vector<Aim> falseAims(Color color) {
    auto aims = nearbyAims(color);
    std::erase_if(aims, hits);
    for (const Step jump : kJumps) {
        aims.push_back({{color, PieceType::Knight}, jump, 2});
    }
    return aims;
}

Square walk(Square from, Step step, int distance) {
    const int file = fileOf(from) + (step.files * distance);
    const int rank = rankOf(from) + (step.ranks * distance);
    return from != kNoSquare && isOnBoard(file, rank) ? makeSquare(file, rank) : kNoSquare;
}

Square walkAround(Square from, Step step, int distance, int rowStride) {
    if (from == kNoSquare || walk(from, step, distance) != kNoSquare) {
        return kNoSquare;
    }
    const int column = fileOf(from) + (step.files * distance);
    const int row = 7 - rankOf(from) - (step.ranks * distance);
    if (rowStride == 0) {
        return column < 8 && row < 8 ? makeSquare(column & 7, 7 - (row & 7)) : kNoSquare;
    }
    const int cell = (row * rowStride) + column;
    const int file = cell % rowStride;
    const int rank = 7 - (cell / rowStride);
    return isOnBoard(file, rank) ? makeSquare(file, rank) : kNoSquare;
}

std::string withArticle(Piece piece) {
    return (piece.type == PieceType::King ? "the " : "a ") + pieceName(piece);
}

} // namespace reckoner::judge::boards
