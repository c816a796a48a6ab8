#pragma once

#include "engines/common/error.h"
#include "engines/vectors/calculator/syntax/expression.h"

#include <string_view>

namespace reckoner::vectors {

/// In a field, "1, √3" is a list even without brackets.
enum class BareList { Refused, Allowed };

/// A definition comes back as an Equals too. A refusal gives the column.
[[nodiscard]] Result<Expression> parseLine(std::string_view line, BareList bareList = BareList::Refused);

} // namespace reckoner::vectors
