#pragma once

#include "engines/chess/solver/plans/journeys.h"
#include "engines/chess/solver/search/team.h"

namespace reckoner::chess::solver {

/// The mating side's half of a final position.
struct MatePicture {
    /// By type. Two men may share a square, since the first may have been captured there.
    std::array<Bitboard, 6> men{};
    /// The men that the last move may have brought into play.
    Bitboard checkers = 0;
    /// Where the victim's men may be captured on the way, and how many of them.
    Bitboard passed = 0;
    int captures = 0;
    /// The victim's king.
    Square king = 0;
};

/// Decides whether the victim could make a picture into a mate with the moves that it has.
///
/// It starts with the victim's men where they are, finds a flaw (no check, a flight, a parry), and tries each way of
/// mending it: taking a man away or bringing one up. Whatever is unknown counts in favour of the mate: journeys are
/// unhindered, a man that leaves does no harm elsewhere, and the mating side's men stop the victim's lines but not
/// their own. So "no" is certain, and "yes" only a reason to search.
class PictureCompleter {
public:
    PictureCompleter(Worker& worker, const Position& position, Color victim, int moves);

    /// The squares that the victim's king can reach.
    Bitboard kingSquares() const { return kingSquares_; }

    /// A quick first test, given all that the mating side would attack on an empty board.
    bool canBlockFlights(Square king, Bitboard guarded) const;

    bool canComplete(const MatePicture& picture);

private:
    struct Sketch {
        Bitboard maters;    ///< The mating side's men that have not been captured.
        Bitboard men;       ///< The victim's, without the king.
        Bitboard atHome;    ///< Those of them that have not been touched.
        Bitboard available; ///< The starting squares of the men that can still be given a place,
        Bitboard paidFor;   ///< and of those among them whose first move has been counted.
        Bitboard pawns, knights, diagonals, straights;
        int moves;
        int captures;
    };

    bool complete(const Sketch& sketch);
    bool mendFlights(const Sketch& sketch, Bitboard flights);
    bool mendThreats(const Sketch& sketch, Bitboard checkers);
    bool byRemoving(const Sketch& sketch, Bitboard men);
    bool byPlacing(const Sketch& sketch, Square square);

    Bitboard slidersFacing(const Sketch& sketch, Square square) const;
    Bitboard lineOpeners(const Sketch& sketch, Square square, Bitboard sliders) const;
    std::optional<Bitboard> pinOpeners(const Sketch& sketch, Square man, Bitboard sliders) const;
    Bitboard attackersOf(const Sketch& sketch, Square square, Bitboard pawnSquares) const;

    Worker& worker_;
    const Journeys& journeys_ = Journeys::get();
    const Position& position_;
    Color victim_;
    Sketch start_;
    std::array<int, 64> kingMoves_;
    Bitboard kingSquares_ = 0;
    /// By the number of moves, the squares that some man other than the king can reach.
    std::array<Bitboard, 4> reach_{};

    // Of the picture in hand.
    const MatePicture* picture_ = nullptr;
    Bitboard diagonals_ = 0;
    Bitboard straights_ = 0;
    Square materKing_ = 0;
};

} // namespace reckoner::chess::solver
