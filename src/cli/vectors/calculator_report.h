#pragma once

#include "engines/common/error.h"
#include "engines/vectors/writing/notation.h"
#include "engines/vectors/writing/step.h"

#include <optional>
#include <string>
#include <vector>

namespace reckoner::cli {

struct CalculatorOutput {
    vectors::Notation notation;
    bool json = false;
    /// How to write each line's working; nothing for its result alone.
    std::optional<vectors::Markup> working;
};

/// Prints one result for each line, up to the first that is refused.
Result<void> printCalculation(const std::vector<std::string>& lines, const CalculatorOutput& output);

} // namespace reckoner::cli
