#include "judge/exercises/chess/themes.h"

#include "engines/chess/notation/grid.h"

namespace reckoner::judge::boards {
namespace {

// Some themes cannot be drawn at all, such as a knight that checks from beyond the edge. These bound the search.
constexpr int kMostSketches = 1500;
constexpr int kMostNets = 40;

} // namespace

std::string asInput(const Board& board) {
    std::string grid = toGrid(board);
    grid.pop_back();
    return grid;
}

void Themes::add(const std::string& theme, const Drawing& draw) {
    for (int attempt = 0; attempt < kMostSketches; ++attempt) {
        Sketch sketch(random_, static_cast<Square>(random_.below(64)));
        drawOn(sketch, draw);
        if (const auto board = sketch.withWhiteKing()) {
            keep(*board, theme);
            return;
        }
    }
}

void Themes::addWithNet(const std::string& theme, const Drawing& draw, int choices) {
    std::optional<Board> best;
    for (int attempt = 0, nets = 0; attempt < kMostSketches && nets < kMostNets && choices > 0; ++attempt) {
        Sketch sketch(random_);
        drawOn(sketch, draw);
        nets += sketch.spoilt() ? 0 : 1;
        if (const auto board = sketch.withNet()) {
            --choices;
            best = !best || countSquares(board->occupied()) < countSquares(best->occupied()) ? board : best;
        }
    }
    if (best) {
        keep(*best, theme);
    }
}

void Themes::drawOn(Sketch& sketch, const Drawing& draw) const {
    if (backRankPawns_) {
        sketch.allowBackRankPawns();
    }
    draw(sketch);
    sketch.require(hasBackRankPawn(sketch.board()) == backRankPawns_);
}

void Themes::keep(const Board& board, const std::string& theme) {
    byPieces_.emplace(countSquares(board.occupied()), TestCase{.input = asInput(board), .theme = theme});
}

std::vector<TestCase> Themes::tests() && {
    std::vector<TestCase> tests;
    tests.reserve(byPieces_.size());
    for (auto& [pieces, test] : byPieces_) {
        tests.push_back(std::move(test));
    }
    return tests;
}

} // namespace reckoner::judge::boards
