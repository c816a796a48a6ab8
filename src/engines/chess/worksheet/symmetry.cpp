#include "engines/chess/worksheet/symmetry.h"

namespace reckoner::chess {

Move Symmetry::operator()(Move move) const {
    const Square from = (*this)(move.from());
    const Square to = (*this)(move.to());
    if (move.kind() == MoveKind::Promotion) {
        return Move::promoting(from, to, move.promotion());
    }
    return move.isPass() ? move : Move(from, to, move.kind());
}

Setup Symmetry::operator()(const Setup& setup) const {
    const auto side = [&](Color color) { return swaps ? opposite(color) : color; };
    Setup image{.turn = side(setup.turn),
                .enPassant = setup.enPassant == kNoSquare ? kNoSquare : (*this)(setup.enPassant)};
    for (const Color color : kColors) {
        for (const Square square : SquaresOf(setup.board.pieces(color))) {
            image.board.put((*this)(square), {side(color), setup.board.typeAt(square)});
        }
    }
    for (const Castling& castling : kCastlings) {
        if ((setup.castling & castling.right) != 0) {
            image.castling |= castlingOf(side(castling.color), castling.kingside).right;
        }
    }
    return normalised(image);
}

// Each puzzle takes a sum of the pupil's digits in base 4, so that neighbours differ in every puzzle.
Symmetry symmetryFor(int pupil, std::size_t puzzle) {
    int sum = 0;
    for (std::size_t digit = 0; digit <= puzzle % 3; ++digit, pupil /= 4) {
        sum += pupil % 4;
    }
    // The three changed forms take turns, or one pupil would have the colours swapped in every puzzle.
    const std::size_t form = sum % 4 == 0 ? 0 : 1 + (sum % 4 + puzzle) % 3;
    return {.mirrors = (form & 2U) != 0, .swaps = (form & 1U) != 0};
}

} // namespace reckoner::chess
