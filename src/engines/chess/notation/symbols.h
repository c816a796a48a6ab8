#pragma once

#include "engines/chess/board/types.h"
#include "engines/common/text.h"

#include <algorithm>

// The spaces, dashes and other signs that turn up in chess text.

namespace reckoner::chess {

/// The piece that a character from U+2654 to U+265F shows.
constexpr std::optional<Piece> pieceFromFigurine(std::string_view character) {
    if (character.size() != 3 || !character.starts_with("\xE2\x99")) {
        return std::nullopt;
    }
    const int offset = static_cast<unsigned char>(character[2]) - 0x94;
    if (offset < 0 || offset >= 12) {
        return std::nullopt;
    }
    return Piece{kColors[offset / 6], kPieceTypes[5 - offset % 6]};
}

/// A hyphen, or what a word processor makes of one: U+2010 to U+2015, or the minus sign.
constexpr bool isDash(std::string_view character) {
    return character == "-" || character == "\u2212" ||
           (character.size() == 3 && character >= "\u2010" && character <= "\u2015");
}

constexpr bool isVisibleAscii(char c) {
    return c > ' ' && c <= '~';
}

/// A no-break, zero-width or typesetter's space.
constexpr bool isUnicodeSpace(std::string_view character) {
    return character == "\u00A0" || character == "\u202F" ||
           (character.size() == 3 && character >= "\u2000" && character <= "\u200B");
}

/// The size of the white-space character that a text begins with, or 0. DOS's end-of-file mark counts as one.
[[gnu::always_inline]] inline std::size_t spaceLength(std::string_view text) {
    if (text.empty() || isVisibleAscii(text[0])) {
        return 0;
    }
    if (isSpace(text[0]) || text[0] == '\x1A') {
        return 1;
    }
    const std::string_view character = characterAt(text, 0);
    return isUnicodeSpace(character) ? character.size() : 0;
}

inline std::string_view skipSpace(std::string_view text) {
    while (const std::size_t length = spaceLength(text)) {
        text.remove_prefix(length);
    }
    return text;
}

inline std::size_t lengthBeforeSpace(std::string_view text) {
    std::size_t length = std::ranges::find_if_not(text, [](char c) { return isVisibleAscii(c); }) - text.begin();
    while (length < text.size() && spaceLength(text.substr(length)) == 0) {
        ++length;
    }
    return length;
}

/// With a space for each line end, escape or other control character.
inline std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    for (std::size_t at = line.find('\xC2'); at < line.size() - 1; at = line.find('\xC2', at + 1)) {
        if (static_cast<unsigned char>(line[at + 1]) < 0xA0) {
            line.replace(at, 2, " ");
        }
    }
    return line;
}

} // namespace reckoner::chess
