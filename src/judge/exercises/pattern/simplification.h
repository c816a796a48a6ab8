#pragma once

#include "judge/exercises/pattern/pattern.h"

namespace reckoner::judge::pattern {

/// Inputs that fit the pattern and are shorter, or as long with smaller values; the most promising first.
std::vector<std::string> simplerInputs(const Pattern& pattern, std::string_view input);

/// The first count or length that can vary: its name, and its value in this input.
std::optional<std::pair<std::string, std::size_t>> leadingSize(const Pattern& pattern, std::string_view input);
/// The input with that size lowered to `count`, if it still fits then.
std::optional<std::string> withLeadingSize(const Pattern& pattern, std::string_view input, std::size_t count);

} // namespace reckoner::judge::pattern
