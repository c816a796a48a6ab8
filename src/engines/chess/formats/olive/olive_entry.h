#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Reads one YAML document of a collection, whose first line has that number in the file, as a light entry. Nothing
/// if it is empty.
std::optional<Entry> readOliveEntry(std::string_view document, std::size_t firstLine);

/// Fills in the solution's text, and as many of its moves as can be read, from `entry.original`.
void readStoredSolution(Entry& entry);

} // namespace reckoner::chess
