#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// The commands for one problem, without BeginProblem and EndProblem. A puzzle is taken at its start, and any other
/// game at its end.
std::string toPopeyeCommands(const Entry& entry);

} // namespace reckoner::chess
