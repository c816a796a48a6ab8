#pragma once

#include "engines/change/money/pieces.h"
#include "engines/common/job_control.h"

#include <optional>

namespace reckoner::change {

/// The best way to pay the part of an amount that is left over after dividing by the largest piece.
///
/// Each smaller piece wastes the difference between its value and the largest, and the fewest pieces waste the least.
/// So this is a shortest path among the remainders, whatever the amount. It gives the smaller pieces only, or nothing
/// if no pieces leave that remainder. They belong to the best change unless they come to more than the amount.
std::optional<Pieces> leastWastefulSmallerPieces(const Values& values, Money amount, const JobControl& control);

} // namespace reckoner::change
