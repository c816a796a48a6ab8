#pragma once

#include <string>
#include <string_view>

namespace reckoner::judge {

/// For a Markdown renderer, which would take the stars of 2*3*4 for emphasis. Code is left alone.
std::string escapingProducts(std::string_view markdown);

} // namespace reckoner::judge
