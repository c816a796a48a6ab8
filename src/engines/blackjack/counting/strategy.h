#pragma once

#include "engines/blackjack/analysis/advice.h"
#include "engines/blackjack/counting/indices.h"

namespace reckoner::blackjack {

/// The index that decides this play on a hand, or null. `maySplit` is whether the hand is a pair that may be split.
const IndexPlay* indexFor(const Indices& indices, const Rules& rules, std::span<const int> hand, int up, bool maySplit,
                          Action play);

/// What a player does who knows the chart and these indices, of the actions that have a value in `allowed`. With no
/// indices that is the chart's play.
Action bookPlay(const Chart& chart, const Indices& indices, const Situation& situation, const ActionValues& allowed,
                double trueCount);

} // namespace reckoner::blackjack
