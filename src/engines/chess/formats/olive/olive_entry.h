#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Reads one YAML document of a collection, whose first line has that number in the file. Nothing if it is empty.
std::optional<Entry> readOliveEntry(std::string_view document, std::size_t firstLine);

} // namespace reckoner::chess
