#pragma once

#include "engines/chess/board/setup.h"
#include "engines/chess/game/stipulation.h"

namespace reckoner::chess {

/// What a twin's commands can change.
struct TwinDiagram {
    Board board;
    /// Nothing while it is still the entry's own.
    std::optional<Stipulation> stipulation = {};
};

/// Carries out Popeye's commands, such as "Move e3 f2 Add white Pd6", in any case and cut short at will, and changes as
/// journals print them. They start from `diagram` or, after a first word "Continued", from `previous`.
Result<TwinDiagram> twinnedBy(std::string_view commands, const TwinDiagram& diagram,
                              const Result<TwinDiagram>& previous);

} // namespace reckoner::chess
