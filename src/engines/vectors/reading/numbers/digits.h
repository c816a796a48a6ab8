#pragma once

#include "engines/common/text.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

// Reading digits is most of the work on long vectors, so these take eight at a time, as the bytes of one word.
namespace reckoner::vectors {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;

/// The first eight bytes, with '0' to '9' turned into 0 to 9.
inline std::uint64_t eightDigitValues(std::string_view text) {
    std::uint64_t word = 0;
    std::memcpy(&word, &text.front(), sizeof word);
    return word ^ (kEachByte * '0');
}

/// How many digits the text starts with.
inline std::size_t leadingDigits(std::string_view text) {
    std::size_t count = 0;
    // The last eight may overlap those before, which spares a loop of a length that the processor cannot foresee.
    for (; count < text.size() && text.size() >= 8; count += 8) {
        count = std::min(count, text.size() - 8);
        const std::uint64_t values = eightDigitValues({&text[count], 8});
        const std::uint64_t aboveNine = (values | (values + kEachByte * 6)) & (kEachByte * 0xF0);
        if (aboveNine != 0) {
            return count + static_cast<std::size_t>(std::countr_zero(aboveNine)) / 8;
        }
    }
    while (count < text.size() && isDigit(text[count])) {
        ++count;
    }
    return count;
}

/// The length of the integer, with any minus sign, that the text starts with; 0 if there is none.
inline std::size_t leadingInteger(std::string_view text) {
    const auto sign = static_cast<std::size_t>(text.starts_with('-'));
    const std::size_t digits = leadingDigits(text.substr(sign));
    return digits == 0 ? 0 : sign + digits;
}

inline std::uint64_t valueOfEight(std::uint64_t lanes) {
    lanes = (lanes * 10 + (lanes >> 8U)) & 0x00FF'00FF'00FF'00FFU;
    lanes = (lanes * 100 + (lanes >> 16U)) & 0x0000'FFFF'0000'FFFFU;
    return (lanes * 10'000 + (lanes >> 32U)) & 0xFFFF'FFFFU;
}

/// The text must be at most 18 digits and nothing else.
inline std::int64_t valueOfDigits(std::string_view digits) {
    std::uint64_t value = 0;
    if (digits.size() < 8) {
        for (const char digit : digits) {
            value = value * 10 + static_cast<std::uint64_t>(digit - '0');
        }
        return static_cast<std::int64_t>(value);
    }
    // The odd digits come first, and are shifted so that zeros lead them.
    const std::size_t odd = (digits.size() - 1) % 8 + 1;
    value = valueOfEight(eightDigitValues(digits) << (8 * (8 - odd)));
    for (digits.remove_prefix(odd); !digits.empty(); digits.remove_prefix(8)) {
        value = value * 100'000'000 + valueOfEight(eightDigitValues(digits));
    }
    return static_cast<std::int64_t>(value);
}

} // namespace reckoner::vectors
