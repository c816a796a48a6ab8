#pragma once

#include "engines/vectors/calculator/evaluation/value.h"
#include "engines/vectors/calculator/syntax/expression.h"

#include <span>

namespace reckoner::vectors {

/// One operator or function, on the values of its operands. Those that need a third entry are given it.
[[nodiscard]] Attempt<Value> operate(const Expression& operation, std::span<Value> operands);

} // namespace reckoner::vectors
