#pragma once

#include <string_view>
#include <vector>

namespace reckoner::blackjack {

/// Splits at commas and white space. Nothing between two commas gives an empty word, for the caller to refuse.
std::vector<std::string_view> wordsOf(std::string_view text);

} // namespace reckoner::blackjack
