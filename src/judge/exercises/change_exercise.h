#pragma once

#include "engines/change/money/pieces.h"

#include <optional>
#include <string_view>

namespace reckoner::judge {

/// The coins that an output of the change exercise names, if it has exactly four numbers.
std::optional<change::Pieces> coinsPrinted(std::string_view output);

} // namespace reckoner::judge
