#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// A whole entry as one YAML document, with its moves as the solution. Of an entry that came from Olive, each key whose
/// meaning is unchanged is written as it was read, which may leave the last line without its end.
std::string toOlive(const Entry& entry);

} // namespace reckoner::chess
