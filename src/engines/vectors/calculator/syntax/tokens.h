#pragma once

#include "engines/common/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace reckoner::vectors {

struct Token {
    enum class Kind { Number, Name, Sign, End };

    Kind kind = Kind::End;
    /// A sign has one spelling however it was typed: "-" for −, "<" for ⟨, "·" for • and the dot of a.b.
    std::string text;
    /// In characters, from 1.
    std::size_t column = 0;
    bool followsSpace = false;
};

/// The last token is an End.
[[nodiscard]] Result<std::vector<Token>> tokenise(std::string_view line);

} // namespace reckoner::vectors
