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

/// A minus sign, an angle bracket, a no-break space or the like, or a whole raised exponent such as "⁻¹²".
struct Symbol {
    std::size_t length;
    std::string plain;
};

[[nodiscard]] std::optional<Symbol> leadingSymbol(std::string_view text);

/// The bytes of the "$", "€" or the like that the text starts with; 0 if there is none.
[[nodiscard]] std::size_t leadingCurrencySign(std::string_view text);

/// "-2.50" from "-$2.50", "$-2.50" or "-2.50 €". Any other text comes back as it is.
[[nodiscard]] std::string withoutCurrencySign(std::string_view text);

/// Whether a cell is how a program or a person marks a number that is not there: "NA", "#DIV/0!", "-".
[[nodiscard]] bool standsForMissingValue(std::string_view cell);

/// The text with each typographic symbol spelt in ASCII.
[[nodiscard]] std::string withPlainSymbols(std::string_view text);

} // namespace reckoner::vectors
