#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reckoner::vectors {

constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80U;
}
[[nodiscard]] bool isAscii(std::string_view text);

/// A piece of notation and what it comes to in plain ASCII.
struct Spelling {
    std::string_view written;
    std::string_view plain;
};

/// The typographic symbol (a minus sign, an angle bracket, a no-break space…) that the text starts with, if any.
[[nodiscard]] std::optional<Spelling> leadingSymbol(std::string_view text);

/// The text with each typographic symbol spelt in ASCII.
[[nodiscard]] std::string withPlainSymbols(std::string_view text);

} // namespace reckoner::vectors
