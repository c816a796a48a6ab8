#pragma once

#include "engines/chess/game/entry.h"

// Stipulation, IntendedSolutions and Unsupported: what makes an entry a problem, as PGN tags or EPD operations.

namespace reckoner::chess {

bool isProblemTag(std::string_view name);

std::vector<Tag> problemTags(const ProblemDetails& problem);

/// Fills in `entry.problem` from `entry.tags`.
void readProblemTags(Entry& entry);

/// The warning for a number of intended solutions that cannot be used.
std::string unreadSolutionCount(std::string_view text);

} // namespace reckoner::chess
