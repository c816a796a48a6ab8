#pragma once

#include "engines/vectors/writing/notation.h"
#include "engines/vectors/writing/step.h"

// How students are taught to set each calculation out. These only write: the caller has the results.
namespace reckoner::vectors::methods {

/// A vector in a calculation.
struct Operand {
    Formula name;
    std::size_t size = 0;
    FormulaAt entry;
};

/// The numbers behind an angle or a projection.
struct Measures {
    Formula dot;
    Formula lengthA;
    Formula lengthB;
    Formula squaredLengthB;
};

[[nodiscard]] Step dotProduct(const Notation& notation, const Operand& a, const Operand& b, const FormulaAt& product,
                              const Formula& result);
/// By the determinant.
[[nodiscard]] Step crossProduct(const Operand& a, const Operand& b, const Formula& result);
[[nodiscard]] Equation length(const Notation& notation, const Operand& a, const Formula& square, const Formula& result);
[[nodiscard]] Step unitVector(const Notation& notation, const Operand& a, const Formula& size, const Formula& result);
[[nodiscard]] Step angle(const Formula& a, const Formula& b, const Measures& measures, const Formula& cosine,
                         const Formula& result);
[[nodiscard]] Step direction(const Notation& notation, const Real& x, const Real& y, const Angle& result);
[[nodiscard]] Step projection(const Formula& a, const Formula& b, const Measures& measures, const Formula& factor,
                              const Formula& result);

[[nodiscard]] Step perpendicular(const Formula& a, const Formula& b, bool holds, bool hasZeroVector);
/// By a multiple: `pivot` is an entry of b that is not zero, and `mismatch` one in which a is not that multiple.
[[nodiscard]] Step parallel(const Notation& notation, const std::array<Formula, 2>& names, const Vector& a,
                            const Vector& b, std::size_t pivot, std::optional<std::size_t> mismatch);
[[nodiscard]] Step parallelToZero();

} // namespace reckoner::vectors::methods
