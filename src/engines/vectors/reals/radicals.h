#pragma once

#include "engines/vectors/reals/real.h"

// The algebra of sums of square roots.
namespace reckoner::vectors {

/// Exact, with no π and no cosine.
[[nodiscard]] bool isSumOfRoots(const Real& value);

/// 1/(1 + √2) as √2 − 1, for a sum of roots that is not zero. Nothing if a large radicand hides a square factor.
[[nodiscard]] std::optional<Real> rationalisedReciprocal(const Real& value);

/// The square root without a root inside a root, if there is one: √(2 + √3) is (√6 + √2)/2.
[[nodiscard]] std::optional<Real> exactSquareRoot(const Real& value);

} // namespace reckoner::vectors
