#pragma once

#include <cstdint>
#include <string_view>

namespace reckoner::chess {

enum class WordKind : std::uint8_t {
    Number, ///< Of a move.
    Move,   ///< Anything that is none of the others, so that nothing unknown is passed over.
    Remark, ///< "$14", "+/-", "!?", "e.p." and the like.
    Result
};

struct Word {
    WordKind kind = WordKind::Remark;
    std::string_view text;       ///< A number without its dots, a move without its marks, a result in standard form.
    std::size_t length = 0;      ///< How many bytes it takes up; at least 1, unless the text is empty.
    std::string_view marks = {}; ///< What follows a move, such as "+!?", or the whole of a remark.
};

/// A result in standard form, such as "1-0", "1/2-0" or "0-0"; empty if the word is none.
std::string_view standardResult(std::string_view word);

/// The word of movetext that `text` begins with.
Word firstWord(std::string_view text);

} // namespace reckoner::chess
