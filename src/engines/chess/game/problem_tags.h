#pragma once

#include "engines/chess/game/entry.h"

// Stipulation, Twins, Options and the like: what makes an entry a problem, as PGN tags or EPD operations.

namespace reckoner::chess {

/// In PGN only: a solution as its author wrote it down.
inline constexpr std::string_view kSolutionTag = "Solution";

bool isProblemTag(std::string_view name);

std::vector<Tag> problemTags(const ProblemDetails& problem);

/// Fills in `entry.problem` from `entry.tags`, once the starting position is known.
void readProblemTags(Entry& entry);

/// The warning for a number of intended solutions that cannot be used.
std::string unreadSolutionCount(std::string_view text);

} // namespace reckoner::chess
