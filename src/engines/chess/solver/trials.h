#pragma once

#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// Finds the keys of many problems, the quick ones first: each gets a little time, and those that are left get more.
/// `onSolved` has each one's index and solution, one call at a time. The options' time limit is not used.
void solveTrials(const std::vector<Problem>& problems, const SolveOptions& options, const JobControl& control,
                 const std::function<void(std::size_t, const Solution&)>& onSolved);

} // namespace reckoner::chess
