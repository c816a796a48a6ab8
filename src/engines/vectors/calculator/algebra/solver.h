#pragma once

#include "engines/common/error.h"
#include "engines/vectors/calculator/algebra/scalar.h"

namespace reckoner::vectors {

/// A linear or quadratic equation, polynomial = 0, and its real roots.
struct SolvedEquation {
    Polynomial polynomial;
    std::vector<Real> roots;
};

/// Equations among whose roots is every value of the unknown that makes the scalar zero. Squaring lets in other values,
/// so each root must be checked. It fails if one is harder than a quadratic, or holds throughout.
[[nodiscard]] Result<std::vector<SolvedEquation>> equationsFor(const Scalar& scalar);

/// Why what is beyond that is refused.
[[nodiscard]] std::string tooHardToSolve();

} // namespace reckoner::vectors
