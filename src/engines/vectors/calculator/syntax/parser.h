#pragma once

#include "engines/common/error.h"
#include "engines/vectors/calculator/syntax/expression.h"

#include <string_view>

namespace reckoner::vectors {

enum class Dialect {
    Line,
    /// "1, √3" is a list even without brackets.
    Field,
    /// "a x b" is a cross product, as keyboards have no ×.
    LetterForCross,
};

/// A definition comes back as an Equals too. A refusal gives the column.
[[nodiscard]] Result<Expression> parseLine(std::string_view line, Dialect dialect = Dialect::Line);

} // namespace reckoner::vectors
