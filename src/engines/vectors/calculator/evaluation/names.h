#pragma once

#include "engines/vectors/calculator/evaluation/value.h"
#include "engines/vectors/calculator/syntax/expression.h"

#include <memory>

namespace reckoner::vectors {

/// How the user wrote numbers that are not whole, so that answers can follow. The later wins.
enum class NumberStyle { Whole, Decimals, Fractions };

struct Definition {
    std::string name;
    /// If there is none, the message says why, after the name.
    Attempt<Value> value;
    NumberStyle style = NumberStyle::Whole;
    /// Empty unless the value depends on one. The expression then gives the value again once it is known.
    std::string unknown = {};
    std::shared_ptr<const Expression> expression = {};
    /// 0 or 1 for the vector of a field.
    std::optional<int> side = {};
};

/// In the order they were made. A name may come again; what was defined from it keeps the earlier meaning.
using Definitions = std::vector<Definition>;

[[nodiscard]] std::optional<std::size_t> findDefinition(const Definitions& definitions, std::string_view name);

/// An expression in which each name has its meaning.
struct Resolved {
    Expression expression;
    /// Empty if there is none.
    std::string unknown = {};
    NumberStyle style = NumberStyle::Whole;
    bool usesDefinitions = false;
    bool usesFields = false;
    /// "25 is in radians", for an angle that may have been meant in degrees; or empty.
    std::string caution = {};
};

/// Refuses a second unknown, and a name whose definition failed. `unknownAxis` is an i, j or k that is no unit vector.
[[nodiscard]] Attempt<Resolved> resolveNames(Expression expression, const Definitions& definitions,
                                             std::string_view unknownAxis = {});

} // namespace reckoner::vectors
