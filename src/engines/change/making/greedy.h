#pragma once

#include "engines/change/money/pieces.h"
#include "engines/common/job_control.h"

#include <optional>

namespace reckoner::change {

/// What comes of always taking the largest piece that fits.
struct GreedyChange {
    Pieces pieces;
    /// Above zero when it gets stuck.
    Money leftOver = 0;
};

[[nodiscard]] GreedyChange greedyChange(const Values& values, Money amount);
[[nodiscard]] GreedyChange greedyChange(const Pieces& stock, Money amount);

/// The smallest amount that can be made, but for which greedy gets stuck or takes more pieces than are needed.
/// There is none when greedy is always best.
[[nodiscard]] std::optional<Money> greedyCounterexample(const Values& values, const JobControl& control = {});

/// Whether Pearson's test applies, and finds greedy always best. It takes microseconds.
[[nodiscard]] bool passesPearsonsTest(const Values& values);

} // namespace reckoner::change
