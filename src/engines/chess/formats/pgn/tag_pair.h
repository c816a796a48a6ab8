#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Whether a line opens with a tag such as `[White "`.
bool startsWithTag(std::string_view text);

/// Reads the tag that the text begins with, and says how many bytes it takes up; nothing if there is no whole tag.
std::optional<std::size_t> readTagPair(std::string_view text, Tag& tag);

/// With its line end.
std::string toTagPair(const Tag& tag);

} // namespace reckoner::chess
