#pragma once

#include "engines/chess/game/problem.h"
#include "engines/chess/solver/plans/mating_plans.h"

namespace reckoner::chess::solver {

/// Who moves when in cooperative play. `left` counts the moves of both sides that a line still has, the mate included.
class Course {
public:
    explicit Course(const Problem& problem) : stipulation_(problem.stipulation), finisher_(finishingSide(problem)) {}

    Aim aim() const { return stipulation_.aim; }
    Color finisher() const { return finisher_; }
    bool isSeries() const { return chess::isSeries(stipulation_.play); }

    /// Whether the last move is no choice: there must be one, and every one must reach the aim.
    bool endsByForce() const { return stipulation_.play == Play::HelpSelf || stipulation_.play == Play::SeriesSelf; }

    /// How long a line is when the side that begins has that many moves.
    int lengthFor(int moves) const {
        return isSeries() ? moves + replies() : 2 * moves - (stipulation_.halfMove ? 1 : 0);
    }

    /// Whether the side to move will make the move after this one too.
    bool movesAgain(int left) const { return isSeries() && left - replies() > 1; }

    /// The position with the next mover to move. Nothing for a check in the middle of a series.
    std::optional<Position> after(const Position& position, Move move, int left) const {
        std::optional next = position.after(move);
        if (movesAgain(left)) {
            if (next->inCheck()) {
                return std::nullopt;
            }
            next->play(Move{});
        }
        return next;
    }

    MovesLeft shares(int left) const {
        const int finishing = isSeries() ? (replies() == 0 ? left : 1) : (left + 1) / 2;
        return {finishing, left - finishing};
    }

private:
    int replies() const { return stipulation_.play == Play::Series ? 0 : 1; }

    Stipulation stipulation_;
    Color finisher_;
};

} // namespace reckoner::chess::solver
