#pragma once

#include "engines/common/error.h"
#include "engines/common/job_control.h"
#include "engines/vectors/number.h"

#include <string>
#include <string_view>
#include <utility>

namespace reckoner::vectors {

/// The exercise's input: N, then two vectors of N integers.
[[nodiscard]] Result<std::pair<Vector, Vector>> readExercise(std::string_view input, const JobControl& control = {});

/// The exercise's output: the elementwise product on one line, then "perpendicular" or "not perpendicular".
[[nodiscard]] Result<std::string> answerExercise(std::string_view input);

} // namespace reckoner::vectors
