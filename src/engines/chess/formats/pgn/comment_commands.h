#pragma once

#include "engines/chess/game/annotation.h"

// Programs keep their data in comments: "[%cal Ge2e4]" is lichess's arrow, and "[%csl Rd5]" its circle.

namespace reckoner::chess {

/// Sorts what stands between a comment's braces into text, shapes and other commands.
void addComment(Annotation& annotation, std::string_view comment);

/// Those that follow the move, without braces: as they were read or, once edited, the text and then the commands.
std::vector<std::string> commentsToWrite(const Annotation& annotation);

} // namespace reckoner::chess
