#include "engines/chess/board/setup.h"

#include <utility>

namespace reckoner::chess {
namespace {

/// `place` takes a file and a rank to a new pair, which may be off the board.
template <class Place>
Setup rearranged(const Setup& setup, Place place) {
    const auto moved = [&](Square square) {
        const auto [file, rank] = place(fileOf(square), rankOf(square));
        return isOnBoard(file, rank) ? makeSquare(file, rank) : kNoSquare;
    };
    Setup result = setup;
    result.board = {};
    for (const Square square : SquaresOf(setup.board.occupied())) {
        if (const Square target = moved(square); target != kNoSquare) {
            result.board.put(target, *setup.board.at(square));
        }
    }
    if (setup.enPassant != kNoSquare) {
        result.enPassant = moved(setup.enPassant);
    }
    return normalised(result);
}

} // namespace

Setup startSetup() {
    using enum PieceType;
    constexpr std::array kBackRank{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook};
    Setup setup;
    for (const Color color : kColors) {
        for (int file = 0; file < 8; ++file) {
            setup.board.put(makeSquare(file, relativeRank(color, 0)), {color, kBackRank[file]});
            setup.board.put(makeSquare(file, relativeRank(color, 1)), {color, Pawn});
        }
    }
    setup.castling = kAllCastling;
    return setup;
}

CastlingRights possibleCastling(const Board& board) {
    CastlingRights rights = 0;
    for (const Castling& castling : kCastlings) {
        if (contains(board.pieces(castling.color, PieceType::King), castling.kingFrom) &&
            contains(board.pieces(castling.color, PieceType::Rook), castling.rookFrom)) {
            rights |= castling.right;
        }
    }
    return rights;
}

Bitboard possibleEnPassant(const Board& board, Color turn) {
    const Color mover = opposite(turn);
    const Bitboard empty = ~board.occupied();
    const Bitboard landed = board.pieces(mover, PieceType::Pawn) & rankMask(relativeRank(mover, 3));
    return advanced(turn, landed) & empty & advanced(mover, empty);
}

Bitboard capturableEnPassant(const Board& board, Color turn) {
    return possibleEnPassant(board, turn) & pawnSetAttacks(turn, board.pieces(turn, PieceType::Pawn));
}

Setup normalised(Setup setup) {
    setup.castling &= possibleCastling(setup.board);
    if (setup.enPassant != kNoSquare && !contains(possibleEnPassant(setup.board, setup.turn), setup.enPassant)) {
        setup.enPassant = kNoSquare;
    }
    return setup;
}

Setup mirroredLeftRight(const Setup& setup) {
    return rearranged(setup, [](int file, int rank) { return std::pair(7 - file, rank); });
}

Setup mirroredTopBottom(const Setup& setup) {
    return rearranged(setup, [](int file, int rank) { return std::pair(file, 7 - rank); });
}

Setup rotated(const Setup& setup, int quarterTurns) {
    return rearranged(setup, [turns = quarterTurns & 3](int file, int rank) {
        for (int turn = 0; turn < turns; ++turn) {
            file = std::exchange(rank, 7 - file);
        }
        return std::pair(file, rank);
    });
}

Setup shifted(const Setup& setup, int files, int ranks) {
    return rearranged(setup, [=](int file, int rank) { return std::pair(file + files, rank + ranks); });
}

Setup withColorsSwapped(const Setup& setup) {
    Setup result = setup;
    for (const Square square : SquaresOf(setup.board.occupied())) {
        const Piece piece = *setup.board.at(square);
        result.board.put(square, {opposite(piece.color), piece.type});
    }
    result.turn = opposite(setup.turn);
    return normalised(result);
}

} // namespace reckoner::chess
