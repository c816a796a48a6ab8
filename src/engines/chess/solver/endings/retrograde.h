#pragma once

#include "engines/chess/solver/endings/ending_table.h"

#include <functional>

namespace reckoner::chess::solver {

/// Works back from the mates, a move at a time. `tableFor` gives the endings that a capture or a pawn's move leads to.
/// `checkIn` is called often, and may throw.
EndingTable analyseEnding(const Material& material, const std::function<const EndingTable&(const Material&)>& tableFor,
                          const std::function<void()>& checkIn);

} // namespace reckoner::chess::solver
