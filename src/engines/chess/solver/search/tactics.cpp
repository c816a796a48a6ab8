#include "engines/chess/solver/search/tactics.h"

#include <tuple>

namespace reckoner::chess::solver {

const std::array<std::array<SquareTable, 6>, 2> kEmptyBoardAttacks = [] {
    std::array<std::array<SquareTable, 6>, 2> attacks{};
    for (const Color color : kColors) {
        for (const PieceType type : kPieceTypes) {
            for (const Square square : SquaresOf(kAllSquares)) {
                attacks[indexOf(color)][indexOf(type)][square] = attacksOf({color, type}, square, 0);
            }
        }
    }
    return attacks;
}();

std::vector<Move> sortedMoves(const MoveList& unsorted) {
    std::vector<Move> moves(unsorted.begin(), unsorted.end());
    std::ranges::sort(moves, {}, [](Move move) {
        return std::tuple(fileOf(move.from()), rankOf(move.from()), fileOf(move.to()), rankOf(move.to()),
                          pieceLetter({Color::Black, move.promotion()}));
    });
    return moves;
}

} // namespace reckoner::chess::solver
