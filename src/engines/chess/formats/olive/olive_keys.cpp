#include "engines/chess/formats/olive/olive_keys.h"

#include "engines/common/text.h"

#include <algorithm>
#include <array>

namespace reckoner::chess {
namespace {

std::string_view keyOfLine(std::string_view line) {
    const std::size_t end =
        std::ranges::find_if_not(line, [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_'; }) -
        line.begin();
    return end < line.size() && line[end] == ':' && isLetter(line[0]) ? line.substr(0, end) : std::string_view();
}

} // namespace

std::vector<OliveKey> keysOf(std::string_view document) {
    std::vector<OliveKey> keys(1);
    while (!document.empty()) {
        const std::string_view line = document.substr(0, std::min(document.find('\n'), document.size() - 1) + 1);
        if (const std::string_view name = keyOfLine(line); !name.empty()) {
            keys.push_back({std::string(name), {}});
        }
        keys.back().text += line;
        document.remove_prefix(line.size());
    }
    return keys;
}

bool isUnderstoodKey(std::string_view name) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"", "algebraic", "authors", "award", "comments", "conditions", "date", "distinction", "intended-solutions",
         "options", "solution", "source", "stipulation", "title", "twins", "unsupported"});
    return std::ranges::find(kNames, name) != kNames.end();
}

} // namespace reckoner::chess
