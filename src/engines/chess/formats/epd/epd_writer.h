#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// One line: the final position, with the operations of an EPD entry, and a problem's stipulation and credits.
std::string toEpd(const Entry& entry);

} // namespace reckoner::chess
