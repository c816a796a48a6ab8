#pragma once

#include "engines/chess/files/entry.h"
#include "engines/chess/solver/solution.h"

namespace reckoner::chess {

/// One game: the solution is the main line, and all else is variations. Threats and set play follow a pass, "--".
/// The authors and the source of `credits` go into the tags.
std::string toPgn(const Solution& solution, const ProblemDetails& credits = {});

} // namespace reckoner::chess
