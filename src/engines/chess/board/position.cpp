#include "engines/chess/board/position.h"

#include <fmt/format.h>

namespace reckoner::chess {

Result<Position> Position::from(const Setup& setup) {
    std::string faults;
    for (const Color color : kColors) {
        const Bitboard kings = setup.board.pieces(color, PieceType::King);
        if (kings == 0 || hasSeveral(kings)) {
            faults += faults.empty() ? "" : " and ";
            faults += kings == 0 ? fmt::format("no {} king", colorName(color))
                                 : fmt::format("{} {} kings", countSquares(kings), colorName(color));
        }
    }
    if (!faults.empty()) {
        return fail(fmt::format("the board needs one king of each colour, but has {}", faults));
    }
    return Position(normalised(setup));
}

} // namespace reckoner::chess
