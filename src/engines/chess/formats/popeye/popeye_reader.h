#pragma once

#include "engines/chess/formats/lines/line_cursor.h"
#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Whether a line begins with BeginProblem, which may be cut short.
bool isBeginProblem(std::string_view line);

/// Whether the cursor is at BeginProblem, or at the commands of a problem that was pasted without it.
bool beginsPopeyeInput(LineCursor& cursor);

struct PopeyeProblem {
    std::optional<Entry> entry; ///< Nothing if there were no commands.
    bool anotherFollows = false;
};

/// Reads up to NextProblem, EndProblem or the end of the input, even if the problem is faulty.
PopeyeProblem readPopeyeProblem(LineCursor& cursor);

} // namespace reckoner::chess
