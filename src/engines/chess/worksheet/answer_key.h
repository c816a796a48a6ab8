#pragma once

#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// The first key against the longest defence, to the end; or one line of cooperative play. Shorter if time runs out.
std::vector<Move> lineAfterKey(const Problem& problem, Move key, const SolveOptions& options,
                               const JobControl& control);

/// Why the side to move has no way out; empty if it has one.
std::string whyItIsOver(const Position& position);

/// The most forcing first move that is no key, and what defeats it. Empty in cooperative play, and if time runs out.
std::string whyTheTemptingMoveFails(const Solution& solution, const SolveOptions& options, const JobControl& control);

} // namespace reckoner::chess
