#pragma once

#include "engines/blackjack/analysis/advice.h"

#include <functional>

namespace reckoner::blackjack {

/// No index is looked for beyond this true count, either way.
constexpr int kFurthestIndex = 20;

/// Where `gain` passes through zero between two true counts, or nothing if it has the same sign at both.
std::optional<double> crossingBetween(double from, double to, const std::function<double(double)>& gain);

/// The true count nearest to zero at which `play` and the best other one are worth the same; nothing if there is
/// none. The count includes the hand and the up card. Fails, with the cause, when the play is not allowed.
Result<std::optional<double>> indexOf(const Situation& situation, Action play);

} // namespace reckoner::blackjack
