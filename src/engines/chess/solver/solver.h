#pragma once

#include "engines/chess/solver/answer/solution.h"
#include "engines/chess/solver/answer/solve_options.h"
#include "engines/common/job_control.h"

#include <functional>

namespace reckoner::chess {

/// Searches exhaustively. A stop request or the time limit gives Soundness::Unknown, or, once the keys are known,
/// a solution that is not listed in full. If the system is short of memory or threads, it goes on with less.
/// With Detail::Full, `onGrown` has the solution once the keys are known, and again before the tries and the set play,
/// which can take many times as long.
Solution solve(const Problem& problem, const SolveOptions& options = {}, const JobControl& control = {},
               const std::function<void(const Solution&)>& onGrown = {});

/// Stops at the first move that is proved to solve it, which in a long directmate comes far sooner than solve() ends.
FirstKey findKey(const Problem& problem, const SolveOptions& options = {}, const JobControl& control = {});

/// Judges a legal first move. For "shortest mate" it must be as quick as the quickest.
Attempt tryMove(const Problem& problem, Move move, const SolveOptions& options = {}, const JobControl& control = {});

/// Judges it likewise, and plays the other side's best answer.
Reply replyTo(const Problem& problem, Move move, const SolveOptions& options = {}, const JobControl& control = {});

} // namespace reckoner::chess
