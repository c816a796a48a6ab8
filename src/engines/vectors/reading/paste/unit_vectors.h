#pragma once

#include "engines/vectors/reading/numbers/reading.h"
#include "engines/vectors/reading/paste/plain_text.h"

namespace reckoner::vectors {

/// Whether the text has an i, j or k that is not part of a word.
[[nodiscard]] bool mentionsUnitVector(std::string_view text);

/// Reads a sum such as "3i + 4j - k/2" or "(3i + 4j)/5".
[[nodiscard]] Result<Reading> readUnitVectorSum(const PlainText& plain, const ReadOptions& options);

} // namespace reckoner::vectors
