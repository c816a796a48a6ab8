#pragma once

#include "engines/chess/board/board.h"
#include "engines/chess/board/castling.h"

namespace reckoner::chess {

/// Whatever can be put on a board in an editor. Nothing is checked; see Position for that.
struct Setup {
    Board board = {};
    Color turn = Color::White;
    CastlingRights castling = 0;
    Square enPassant = kNoSquare; ///< The square that a pawn has just passed over.
    int halfmoveClock = 0;
    int moveNumber = 1;

    bool operator==(const Setup&) const = default;
};

Setup startSetup();

/// The rights whose king and rook stand at home.
CastlingRights possibleCastling(const Board& board);

/// The squares that a pawn of the side not to move can just have passed over.
Bitboard possibleEnPassant(const Board& board, Color turn);

/// Those of possibleEnPassant() that a pawn of the side to move attacks: the ones worth offering.
Bitboard capturableEnPassant(const Board& board, Color turn);

/// Drops the castling rights and the en-passant square that the pieces rule out. The functions below do so too.
Setup normalised(Setup setup);

/// The a-file becomes the h-file.
Setup mirroredLeftRight(const Setup& setup);

/// The first rank becomes the eighth; the pieces keep their colours.
Setup mirroredTopBottom(const Setup& setup);

/// Turned clockwise, as White sees it; a negative count turns the other way.
Setup rotated(const Setup& setup, int quarterTurns);

/// Moved towards the h-file and the eighth rank. Pieces that leave the board are lost.
Setup shifted(const Setup& setup, int files, int ranks);

/// Every piece changes colour where it stands, and the other side is to move.
Setup withColorsSwapped(const Setup& setup);

} // namespace reckoner::chess
