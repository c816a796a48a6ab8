#include "engines/chess/explain/phrases.h"

#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace reckoner::chess {

std::string namePieces(const Board& board, Bitboard squares) {
    std::vector<std::string> groups;
    for (const PieceType type : std::views::reverse(kPieceTypes)) {
        if (const Bitboard alike = squares & board.pieces(type); alike != 0) {
            groups.push_back(
                fmt::format("the {}{} on {}", typeName(type), hasSeveral(alike) ? "s" : "", nameSquares(alike)));
        }
    }
    return listed(groups);
}

std::string nameSquares(Bitboard squares, std::string_view conjunction) {
    std::vector<std::string> names;
    for (const Square square : SquaresOf(squares)) {
        names.push_back(squareName(square));
    }
    std::ranges::sort(names);
    return listed(names, conjunction);
}

std::string nameChoice(const Position& position, std::span<const Move> moves) {
    const std::string name = toSan(position, moves.front());
    return moves.size() > 1 ? name.substr(0, name.find('=')) : name;
}

} // namespace reckoner::chess
