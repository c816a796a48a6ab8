#pragma once

#include "engines/common/error.h"

#include <string>
#include <string_view>

namespace reckoner::change {

inline constexpr std::string_view kExercisePrompt = "Please enter amount of money you would like changed: ";

/// The exercise's four lines for a number of cents.
[[nodiscard]] Result<std::string> answerExercise(std::string_view typed);

} // namespace reckoner::change
