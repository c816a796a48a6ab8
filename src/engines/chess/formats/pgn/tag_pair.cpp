#include "engines/chess/formats/pgn/tag_pair.h"

#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

std::size_t tagNameLength(std::string_view text) {
    return std::ranges::find_if(text, [](char c) { return !isLetter(c) && !isDigit(c) && c != '_' && c != '-'; }) -
           text.begin();
}

/// The length of a tag's quoted value, up to its closing bracket. People leave quotes inside a value unescaped, so
/// only a quote that the bracket follows ends it.
std::optional<std::size_t> readTagValue(std::string_view text, std::string& value) {
    const auto* special =
        std::find_if(text.data() + 1, text.data() + text.size(), [](char c) { return c == '"' || c == '\\'; });
    value.assign(text.data() + 1, special);
    for (std::size_t at = 1 + value.size(); at < text.size(); ++at) {
        if (text[at] == '"') {
            if (const std::string_view after = skipSpace(text.substr(at + 1)); after.starts_with(']')) {
                return text.size() - after.size() + 1;
            }
        }
        const std::string_view next = text.substr(at + 1);
        const bool endsLine = next.starts_with("\"]") && skipSpace(next.substr(2)).empty();
        if (text[at] == '\\' && (next.starts_with('\\') || (next.starts_with('"') && !endsLine))) {
            ++at;
        }
        value += text[at];
    }
    return std::nullopt;
}

} // namespace

bool startsWithTag(std::string_view text) {
    if (!text.starts_with('[')) {
        return false;
    }
    text = skipSpace(text.substr(1));
    const std::size_t length = tagNameLength(text);
    return length > 0 && skipSpace(text.substr(length)).starts_with('"');
}

std::optional<std::size_t> readTagPair(std::string_view text, Tag& tag) {
    if (!startsWithTag(text)) {
        return std::nullopt;
    }
    const std::string_view inside = skipSpace(text.substr(1));
    tag.name = inside.substr(0, tagNameLength(inside));
    const std::string_view quoted = skipSpace(inside.substr(tag.name.size()));
    const std::optional<std::size_t> length = readTagValue(quoted, tag.value);
    return length ? std::optional(text.size() - quoted.size() + *length) : std::nullopt;
}

std::string toTagPair(const Tag& tag) {
    return fmt::format("[{} \"{}\"]\n", tag.name,
                       replaceAll(replaceAll(onOneLine(tag.value), "\\", "\\\\"), "\"", "\\\""));
}

} // namespace reckoner::chess
