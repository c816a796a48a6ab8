#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Replaces a light game's main line with the whole tree in `entry.original`. Moves that cannot be played are kept as
/// a comment, with a warning.
void readAnnotations(Entry& entry, Language language);

/// English movetext, in which moves that cannot be played become a comment.
GameTree treeOfMovetext(const Setup& start, std::string_view text);

/// Nothing unless all of the text is movetext, in English, whose moves are legal and rightly numbered.
std::optional<GameTree> parseMovetext(const Setup& start, std::string_view text);

} // namespace reckoner::chess
