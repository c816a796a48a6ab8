#pragma once

#include "engines/vectors/reals/real.h"

// Each is exact wherever it can be, and rounded elsewhere. Angles are in radians.
namespace reckoner::vectors {

/// The value must not be negative. One that cannot be told from zero has a root near zero.
[[nodiscard]] Real squareRootOf(const Real& value);
/// The value must be positive.
[[nodiscard]] Real rootOf(const Real& value, unsigned degree);
[[nodiscard]] Real absolute(const Real& value);

[[nodiscard]] Real fromDegrees(const Real& degrees);
[[nodiscard]] Real toDegrees(const Real& angle);
[[nodiscard]] Real cosineOf(const Real& angle);
[[nodiscard]] Real sineOf(const Real& angle);

/// The angle, up to about 45°, whose tangent has the square above/below.
[[nodiscard]] Real arctangentOfRoot(const Real& above, const Real& below);

} // namespace reckoner::vectors
