#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// All of an entry but its line and its warnings, as JSON text for a store. Later versions must go on reading it.
std::string toRecord(const Entry& entry);

/// Nothing if the text is no such record.
std::optional<Entry> entryFromRecord(std::string_view record);

} // namespace reckoner::chess
