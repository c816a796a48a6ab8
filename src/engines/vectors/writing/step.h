#pragma once

#include "engines/vectors/writing/formula.h"

#include <string>
#include <vector>

namespace reckoner::vectors {

enum class Topic {
    Product,
    Dot,
    Perpendicular,
    Sum,
    Difference,
    Lengths,
    Angle,
    Parallel,
    Projection,
    Cross,
    Direction,
    Unit,
    Other
};

/// A left side, and then what it equals in turn, each with its sign: "a · b", " = 1·4 + 2·5", " = 14".
using Equation = std::vector<Formula>;

/// Puts ≈ before a rounded form, and leaves out one that is the same as the one before.
[[nodiscard]] Equation chain(Formula left, std::vector<Formula> forms);

/// One result with its reason.
struct Step {
    Topic topic = Topic::Other;
    /// "Dot product"
    std::string title;
    /// The result alone, such as "32" or "no". Several have a line each.
    std::string answer = {};
    std::vector<Equation> equations = {};
    /// A sentence of plain text that draws the conclusion; may be empty.
    std::string remark = {};
};

enum class Markup { Text, Latex };

/// The steps to copy: plain text, or LaTeX that needs only amsmath.
[[nodiscard]] std::string writeSteps(const std::vector<Step>& steps, Markup markup);

} // namespace reckoner::vectors
