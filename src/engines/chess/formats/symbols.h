#pragma once

#include "engines/chess/types.h"
#include "engines/common/text.h"

// The characters beyond ASCII that turn up in chess text.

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

/// How many bytes of white space the text begins with, counting one character only. No-break and zero-width
/// spaces count, and so does DOS's end-of-file mark.
inline std::size_t spaceLength(std::string_view text) {
    if (text.empty() || isVisibleAscii(text[0])) {
        return 0;
    }
    if (isSpace(text[0]) || text[0] == '\x1A') {
        return 1;
    }
    const std::string_view character = characterAt(text, 0);
    const bool isSpace = character == "\u00A0" || character == "\u202F" ||
                         (character.size() == 3 && character >= "\u2000" && character <= "\u200B");
    return isSpace ? character.size() : 0;
}

inline std::size_t lengthBeforeSpace(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && (isVisibleAscii(text[length]) || spaceLength(text.substr(length)) == 0)) {
        ++length;
    }
    return length;
}

inline std::string_view skipSpace(std::string_view text) {
    while (!text.empty() && !isVisibleAscii(text[0]) && spaceLength(text) > 0) {
        text.remove_prefix(spaceLength(text));
    }
    return text;
}

} // namespace reckoner::chess
