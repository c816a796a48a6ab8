#pragma once

#include "engines/vectors/reading/paste/plain_text.h"

#include <cstdint>

namespace reckoner::vectors {

/// The separators that may lie between two words, as bits.
enum Gap : std::uint8_t {
    Space = 1U << 0U,
    Comma = 1U << 1U,
    Tab = 1U << 2U,
    Semicolon = 1U << 3U,
    Ampersand = 1U << 4U,
    NewLine = 1U << 5U,
    BlankLine = 1U << 6U,
    /// One bracket closed and another opened.
    Brackets = 1U << 7U,
};

struct Word {
    /// A comma between two digits is left inside the word, since it may be part of a number.
    std::string_view text;
    std::uint8_t gapBefore = 0;
};

struct WordList {
    std::vector<Word> words;
    /// MATLAB's "1.0e+03 *", or the 2 of "2 * [1 2]". Empty if there is none.
    std::string_view scale;
    /// Every kind of gap that lies between the words.
    std::uint8_t gaps = 0;
    bool bracketed = false;
};

/// Splits simplified text into words. Refuses unbalanced brackets, missing cells, and a matrix.
[[nodiscard]] Result<WordList> splitWords(const PlainText& plain);

/// Refuses several lines of several entries, unless they are surely one row that was wrapped. They may be a matrix, or
/// have row numbers or names among them.
[[nodiscard]] Result<void> checkLines(const PlainText& plain, const WordList& list, bool commasSeparate);

} // namespace reckoner::vectors
