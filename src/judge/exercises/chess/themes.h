#pragma once

#include "judge/exercises/chess/sketch.h"
#include "judge/exercises/exercise.h"

#include <map>

namespace reckoner::judge::boards {

/// A grid as the exercise gives it: with no last newline.
std::string asInput(const Board& board);

/// Collects one board for each theme that can be drawn.
class Themes {
public:
    using Drawing = std::function<void(Sketch&)>;

    explicit Themes(Random& random) : random_(random) {}

    /// From here on, pawns may stand on the first and last ranks, and only boards with such a pawn are kept.
    void requireBackRankPawns() { backRankPawns_ = true; }

    /// The pieces as drawn.
    void add(const std::string& theme, const Drawing& draw);
    /// The smallest of `choices` boards on which Black has no move but the one that the drawing allows.
    void addWithNet(const std::string& theme, const Drawing& draw, int choices = 3);

    /// Fewest pieces first, so that the first failure is already a small one.
    std::vector<TestCase> tests() &&;

private:
    void drawOn(Sketch& sketch, const Drawing& draw) const;
    void keep(const Board& board, const std::string& theme);

    Random& random_;
    bool backRankPawns_ = false;
    std::multimap<int, TestCase> byPieces_;
};

// Counting checks.
void addAttacks(Themes& themes);
void addMisses(Themes& themes);
void addManyCheckers(Themes& themes);
void addRandomBoards(Themes& themes, int count);
void addBackRankChecks(Themes& themes);

// Deciding checkmate.
void addMates(Themes& themes);
void addEscapes(Themes& themes);
void addFalseEscapes(Themes& themes);
void addDefences(Themes& themes);
void addFalseDefences(Themes& themes);
void addStalemates(Themes& themes);
void addCrowdedNets(Themes& themes, int count);
void addLongMoveLists(Themes& themes);
void addBackRankMates(Themes& themes);

/// Boards with fewer pieces that may show the same fault.
std::vector<Board> simplerBoards(const Board& board);

} // namespace reckoner::judge::boards
