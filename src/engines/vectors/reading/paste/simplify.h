#pragma once

#include "engines/vectors/reading/paste/plain_text.h"

namespace reckoner::vectors {

/// Rewrites all of the source, leaving only numbers, separators, brackets, and any words that were not understood.
[[nodiscard]] Result<void> simplify(PlainText& plain);

} // namespace reckoner::vectors
