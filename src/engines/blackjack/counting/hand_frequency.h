#pragma once

#include "engines/blackjack/analysis/chart.h"

namespace reckoner::blackjack {

/// The hands that meet some decision.
struct Occurrence {
    /// In one round.
    double chance = 0;
    /// For each value, how many of it the hands hold, times their chance.
    std::array<double, kTen> cards{};
};

/// The hands with which a player who follows the chart thinks of this play in this cell, roughly. Hands that are drawn
/// to count; split hands do not.
Occurrence occurrenceOf(const Chart& chart, const ChartKey& key, Action play);
/// The cell's starting hands alone.
Occurrence dealtTo(const Rules& rules, const ChartKey& key);

} // namespace reckoner::blackjack
