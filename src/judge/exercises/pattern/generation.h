#pragma once

#include "engines/common/random.h"
#include "judge/exercises/pattern/pattern.h"

namespace reckoner::judge::pattern {

enum class Flavour { Tiny, Equal, Limits, Random, Longest };

/// At most `count` different inputs, and fewer if they are long. `notable` are numbers on which the answer may turn,
/// such as those in the model's source. None come back if the bounds leave no room for any.
std::vector<std::string> generateInputs(const Pattern& pattern, Flavour flavour, std::size_t count,
                                        const std::vector<std::int64_t>& notable, Random& random);

} // namespace reckoner::judge::pattern
