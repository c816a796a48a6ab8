#pragma once

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {

/// The legal moves of a position as a set of targets for each piece, so that many can be ruled out at once.
struct MoveSets {
    explicit MoveSets(const Position& position) {
        for (const Square from : SquaresOf(position.board().pieces(position.turn()))) {
            targets[from] = 0;
        }
        MoveGenerator(position, *this).run();
    }

    bool empty() const { return movers == 0; }

    int count() const {
        int total = 0;
        for (const Square from : SquaresOf(movers)) {
            total += countSquares(targets[from]);
        }
        return total;
    }

    /// Removes and returns one of the ordinary moves.
    Move take() {
        const Square from = firstSquare(movers);
        const Square to = firstSquare(targets[from]);
        keep(from, ~bit(to));
        return {from, to};
    }

    void keep(Square from, Bitboard squares) {
        targets[from] &= squares;
        movers &= ~(Bitboard{targets[from] == 0} << from);
    }

    // The sink that MoveGenerator fills.
    void piece(Square from, Bitboard squares) {
        targets[from] |= squares;
        movers |= Bitboard{squares != 0} << from;
    }
    void pawns(int step, Bitboard squares) {
        for (const Square to : SquaresOf(squares & ~kBackRanks)) {
            piece(to - step, bit(to));
        }
        sinks::Collector{specials}.pawns(step, squares & kBackRanks);
    }
    void special(Move move) { specials.push_back(move); }
    static bool satisfied() { return false; }

    /// The pieces with an ordinary move left.
    Bitboard movers = 0;
    SquareTable targets;
    /// Promotions, castling and en passant.
    MoveList specials;
};

} // namespace reckoner::chess::solver
