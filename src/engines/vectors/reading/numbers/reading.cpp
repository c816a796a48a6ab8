#include "engines/vectors/reading/numbers/reading.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::vectors {

std::string Reading::summary() const {
    const std::string count = counted(entries.size(), "entry", "entries");
    return notes.empty() ? count : fmt::format("{}: {}", count, fmt::join(notes, ", "));
}

bool isVectorName(std::string_view name) {
    constexpr std::size_t kLongestName = 8;
    return !name.empty() && name.size() <= kLongestName && isLetter(name.front()) && name != "ans" && name != "pi" &&
           std::ranges::all_of(name, [](char c) { return isLetter(c) || isDigit(c); });
}

std::string leadingName(std::string_view text) {
    const std::size_t sign = text.find_first_of(":=");
    const std::string_view name = trim(text.substr(0, sign));
    return sign != std::string_view::npos && isVectorName(name) ? std::string(name) : "";
}

std::array<std::string, 2> namesOfPair(const std::string& first, const std::string& second) {
    std::array<std::string, 2> names{first.empty() ? "a" : first, second.empty() ? "b" : second};
    if (names[0] != names[1]) {
        return names;
    }
    // One vector called b leaves the name a for the other.
    return first.empty() || second.empty() ? std::array<std::string, 2>{"b", "a"}
                                           : std::array<std::string, 2>{"a", "b"};
}

void matchDimensions(Reading& a, Reading& b) {
    Reading& shorter = a.entries.size() < b.entries.size() ? a : b;
    if (shorter.fromUnitVectors && std::max(a.entries.size(), b.entries.size()) == 3) {
        shorter.entries.resize(3);
    }
}

} // namespace reckoner::vectors
