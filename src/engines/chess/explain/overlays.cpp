#include "engines/chess/explain/overlays.h"

#include "engines/chess/board/movegen.h"

namespace reckoner::chess {
namespace {

bool isMated(Setup setup, Color side) {
    setup.turn = side;
    const Result<Position> position = Position::from(setup);
    return position && isCheckmate(*position);
}

} // namespace

std::array<std::uint8_t, 64> attackCounts(const Board& board, Color color) {
    std::array<std::uint8_t, 64> counts{};
    for (Square square = 0; square < 64; ++square) {
        counts[square] = static_cast<std::uint8_t>(countSquares(board.attackers(square, color)));
    }
    return counts;
}

PlacementHints placementHints(const Setup& setup, Piece piece) {
    const Color enemy = opposite(piece.color);
    const Bitboard enemyKings = setup.board.pieces(enemy, PieceType::King);
    const bool matedAlready = isMated(setup, enemy);
    PlacementHints hints;
    for (const Square square : SquaresOf(~setup.board.pieces(PieceType::King))) {
        Setup placed = setup;
        placed.board.put(square, piece);
        const bool checks = (attacksOf(piece, square, placed.board.occupied()) & enemyKings) != 0;
        hints.check |= checks ? bit(square) : 0;
        hints.mate |= (checks || !matedAlready) && isMated(placed, enemy) ? bit(square) : 0;
    }
    return hints;
}

} // namespace reckoner::chess
