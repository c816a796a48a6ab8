#pragma once

#include "engines/chess/formats/lines/line_cursor.h"
#include "engines/chess/game/entry.h"

namespace reckoner::chess {

struct WrittenMove {
    std::string text;
    std::size_t line = 0;
};

/// A game as it is written, before any move has been tried on a board.
struct GameText {
    std::vector<Tag> tags;
    std::size_t fenLine = 0;
    std::vector<WrittenMove> moves; ///< The main line, up to the first fault.
    std::string_view result;        ///< "1-0", "0-1", "1/2-1/2" or "*"; empty if the game just stops.
    std::optional<Error> error;
};

/// Reads one game and leaves the cursor on whatever follows, even if the game is faulty.
GameText scanGame(LineCursor& cursor);

/// Whether a line opens with a tag such as `[White "`.
bool startsWithTag(std::string_view text);

/// Whether a line could be the beginning of a game that has no tags.
bool startsWithMovetext(std::string_view text);

} // namespace reckoner::chess
