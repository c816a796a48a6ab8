#pragma once

#include "engines/blackjack/analysis/chart.h"

#include <map>

namespace reckoner::models {

/// How the player has done in one cell of the chart.
struct CellScore {
    int decisions = 0;
    int mistakes = 0;
    /// In cents.
    double mistakeCost = 0;

    int right() const { return decisions - mistakes; }
};

using CellScores = std::map<blackjack::ChartKey, CellScore>;

} // namespace reckoner::models
