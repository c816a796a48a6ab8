#pragma once

#include "engines/common/job_control.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace reckoner::vectors {

/// Two vectors from one text, each as a text of its own that readVector() understands.
struct PairReading {
    std::array<std::string, 2> texts;
    /// "two vectors, one after the other"
    std::string summary;
};

/// Reads the exercise's input, two named or bracketed vectors, or a sum of i, j and k on each of two lines. Anything
/// else may be a table.
[[nodiscard]] std::optional<PairReading> readPair(std::string_view text, const JobControl& control = {});

/// Whether text that was offered as one vector cannot be read as one, and so should be tried as two.
[[nodiscard]] bool mayHoldPair(std::string_view text, const JobControl& control = {});

} // namespace reckoner::vectors
