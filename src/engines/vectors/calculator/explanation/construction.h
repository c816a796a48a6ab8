#pragma once

#include "engines/vectors/calculator/explanation/formulas.h"
#include "engines/vectors/drawing/figure.h"

#include <span>

namespace reckoner::vectors {

/// What a line's picture is of.
struct Subject {
    /// The expression, or a question's two operands; none for a line with a mistake.
    std::span<const Evaluated> parts = {};
    /// What the line defines, if anything.
    std::string name = {};
    /// Whether to mark the angle between the two parts.
    bool comparesDirections = false;
};

/// The line's construction, with the other named vectors and points behind it: a sum from tip to tail, a cross
/// product's parallelogram, a projection, an angle. What depends on an unknown is left out.
[[nodiscard]] Figure construct(const Subject& subject, const Definitions& definitions, const LineNotation& notation);

} // namespace reckoner::vectors
