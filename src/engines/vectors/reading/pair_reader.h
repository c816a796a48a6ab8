#pragma once

#include "engines/vectors/reading/numbers/reading.h"

#include <array>
#include <string_view>

namespace reckoner::vectors {

/// Two vectors from one text, each as a text of its own that readVector() understands.
struct PairReading {
    std::array<std::string, 2> texts;
    /// "two columns of 3 entries: separated by commas"
    std::string summary;
    /// Set for a table that could as well run the other way.
    std::optional<Direction> assumedDirection = {};
};

/// Reads the exercise's input, two named or bracketed vectors, a table, or one vector on each of two lines.
[[nodiscard]] Result<PairReading> readPair(std::string_view text, const ReadOptions& options = {});

/// Whether text that was offered as one vector should be tried as two: it cannot be read as one, or it is laid out as
/// the exercise's input.
[[nodiscard]] bool mayHoldPair(std::string_view text);

} // namespace reckoner::vectors
