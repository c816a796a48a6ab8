#pragma once

#include "judge/exercises/exercise.h"

#include <cstdint>

namespace reckoner::judge {

inline constexpr int kLongestVector = 10'000;

/// The entries that the two vectors have at one index.
struct Term {
    std::int64_t a = 0;
    std::int64_t b = 0;

    bool operator==(const Term&) const = default;
};

using Terms = std::vector<Term>;

std::string vectorsInput(const Terms& terms);
/// Reads back what vectorsInput() wrote.
Terms readTerms(std::string_view input);

std::vector<Group> vectorGroups();

} // namespace reckoner::judge
