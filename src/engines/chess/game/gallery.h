#pragma once

#include "engines/chess/board/setup.h"

#include <span>

namespace reckoner::chess {

struct Example {
    std::string_view group; ///< Examples of one group follow each other.
    std::string_view name;
    std::string_view description;
    std::string_view fen;

    Setup setup() const;
};

/// Named mates, then the cases that trip programs up.
std::span<const Example> gallery();

/// The board of the chess exercises: Black is mated by the queen on g7.
Setup sampleMate();

} // namespace reckoner::chess
