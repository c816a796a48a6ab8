#include "models/chess/board/assessment.h"

#include "engines/chess/board/movegen.h"

namespace reckoner::models {

Assessment::Assessment(const chess::Setup& assessed)
    : setup(assessed), position(chess::Position::from(assessed)),
      explanation(position ? chess::explain(*position) : chess::Explanation{}), oddities(chess::odditiesOf(assessed)) {}

std::vector<chess::Arrow> Assessment::checkArrows() const {
    return position ? chess::checkArrows(*position) : std::vector<chess::Arrow>();
}

chess::Bitboard Assessment::movable() const {
    return position ? setup.board.pieces(setup.turn) : 0;
}

chess::Bitboard Assessment::targetsFrom(chess::Square from) const {
    chess::Bitboard targets = 0;
    if (position) {
        for (const chess::Move move : chess::legalMoves(*position)) {
            targets |= move.from() == from ? chess::bit(move.to()) : 0;
        }
    }
    return targets;
}

QList<chess::Move> Assessment::movesBetween(chess::Square from, chess::Square to) const {
    QList<chess::Move> moves;
    if (position) {
        std::ranges::copy_if(chess::legalMoves(*position), std::back_inserter(moves),
                             [&](chess::Move move) { return move.from() == from && move.to() == to; });
    }
    std::ranges::sort(moves, std::greater(), &chess::Move::promotion);
    return moves;
}

} // namespace reckoner::models
