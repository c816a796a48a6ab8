#pragma once

#include "engines/chess/game/entry.h"
#include "engines/chess/solver/answer/solution.h"

namespace reckoner::chess {

/// The solution is the main line, and all else is variations. Threats and set play follow a pass, in variations only.
GameTree solutionTree(const Solution& solution);

/// That tree as one game. The tags say whose problem it is, as far as `source`, the entry that posed it, does.
std::string toPgn(const Solution& solution, const Entry& source = {});

} // namespace reckoner::chess
