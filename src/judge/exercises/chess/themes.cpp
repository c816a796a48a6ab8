#include "judge/exercises/chess/themes.h"

#include "engines/chess/formats/grid.h"

#include <algorithm>

namespace reckoner::judge::boards {
namespace {

// Some themes cannot be drawn at all, such as a pawn that attacks from the first rank. These bound the search.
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
        draw(sketch);
        if (const auto board = sketch.withWhiteKing()) {
            boards_.emplace_back(*board, theme);
            return;
        }
    }
}

void Themes::addWithNet(const std::string& theme, const Drawing& draw, int choices) {
    std::optional<Board> best;
    for (int attempt = 0, nets = 0; attempt < kMostSketches && nets < kMostNets && choices > 0; ++attempt) {
        Sketch sketch(random_);
        draw(sketch);
        nets += sketch.spoilt() ? 0 : 1;
        if (const auto board = sketch.withNet()) {
            --choices;
            best = !best || countSquares(board->occupied()) < countSquares(best->occupied()) ? board : best;
        }
    }
    if (best) {
        boards_.emplace_back(*best, theme);
    }
}

std::vector<TestCase> Themes::tests() && {
    std::ranges::stable_sort(boards_, {}, [](const auto& entry) { return countSquares(entry.first.occupied()); });
    std::vector<TestCase> tests;
    tests.reserve(boards_.size());
    for (auto& [board, theme] : boards_) {
        tests.push_back({.input = asInput(board), .theme = std::move(theme)});
    }
    return tests;
}

} // namespace reckoner::judge::boards
