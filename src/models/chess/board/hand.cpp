#include "models/chess/board/hand.h"

namespace reckoner::models {

chess::Setup withBoard(const chess::Setup& setup, const chess::Board& board) {
    chess::Setup changed = setup;
    changed.board = board;
    changed.castling |= chess::possibleCastling(board) & ~chess::possibleCastling(setup.board);
    return chess::normalised(changed);
}

chess::Setup afterDrop(const chess::Setup& setup, const Hand& hand) {
    chess::Board board = setup.board;
    if (hand.from != chess::kNoSquare) {
        board.remove(hand.from);
    }
    if (hand.over != chess::kNoSquare) {
        board.put(hand.over, hand.piece);
    }
    return withBoard(setup, board);
}

chess::PlacementHints hintsFor(const chess::Setup& setup, const Hand& hand) {
    return chess::placementHints(afterDrop(setup, {hand.piece, hand.from}), hand.piece);
}

} // namespace reckoner::models
