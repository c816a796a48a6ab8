#pragma once

#include "engines/common/error.h"

#include <vector>

namespace reckoner::chess {

/// What a reader assumed or dropped, each with its place.
using Warnings = std::vector<Error>;

} // namespace reckoner::chess
