#pragma once

#include "engines/chess/solver/plans/victim.h"
#include "engines/chess/solver/search/team.h"

namespace reckoner::chess::solver {

/// Decides whether the victim could make a picture into a mate with the moves that it has.
///
/// It starts with the victim's men where they are, finds a flaw (no check, a flight, a parry), and tries each way of
/// mending it: taking a man away or bringing one up. Whatever is unknown counts in favour of the mate: journeys are
/// unhindered, a man that leaves does no harm elsewhere, and the mating side's men stop the victim's lines but not
/// their own. So "no" is certain, and "yes" only a reason to search.
class PictureCompleter {
public:
    PictureCompleter(Worker& worker, const Victim& victim);

    /// Its next moves that may help; nothing if it cannot be done. Unless it is to move, they are not worked out.
    std::optional<UsefulMoves> movesTowardsMate(const MatePicture& picture);

private:
    struct Sketch {
        Bitboard maters;    ///< The mating side's men that have not been captured.
        Bitboard men;       ///< The victim's, without the king.
        Bitboard atHome;    ///< Those of them that have not been touched.
        Bitboard available; ///< The starting squares of the men that can still be given a place,
        Bitboard paidFor;   ///< and of those among them whose first move has been counted.
        Bitboard pawns, knights, diagonals, straights;
        Bitboard walkers, steps; ///< The men that have been given a place, and where their first moves may go.
        int moves;
        int captures;
    };

    // Each returns true once there is no need to look further.
    bool feedPawn(const Sketch& sketch);
    bool complete(const Sketch& sketch);
    bool accept(const Sketch& sketch);
    bool mendFlights(const Sketch& sketch, Bitboard flights);
    bool mendThreats(const Sketch& sketch, Bitboard checkers);
    bool byRemoving(const Sketch& sketch, Bitboard men);
    bool byPlacing(const Sketch& sketch, Square square);

    Bitboard menNear(const Sketch& sketch, Square square) const;
    Bitboard slidersFacing(const Sketch& sketch, Square square) const;
    Bitboard lineOpeners(const Sketch& sketch, Square square, Bitboard sliders) const;
    std::optional<Bitboard> pinOpeners(const Sketch& sketch, Square man, Bitboard sliders) const;
    Bitboard attackersOf(const Sketch& sketch, Square square, Bitboard pawnSquares) const;

    Worker& worker_;
    const Victim& victim_;
    Sketch start_;

    // Of the picture in hand.
    const MatePicture* picture_ = nullptr;
    Bitboard diagonals_ = 0;
    Bitboard straights_ = 0;
    Bitboard checkers_ = 0; ///< The men that the last move may have brought into play.
    Square materKing_ = 0;
    std::optional<UsefulMoves> useful_;
};

} // namespace reckoner::chess::solver
