#pragma once

#include "engines/vectors/reals/real.h"

#include <optional>

namespace reckoner::vectors {

/// An angle kept as an offset from the nearest right angle, so that no digits are lost however close it comes to one.
struct Angle {
    /// In degrees.
    int nearest = 0;
    /// In radians.
    Real offset;

    /// Whether it is a rational number of degrees.
    [[nodiscard]] bool isExact() const { return offset.isExact(); }
    [[nodiscard]] Real radians() const;
    [[nodiscard]] double degrees() const;
};

/// From 0° to 180°, given a·b and |a|²|b|². There is none unless both vectors are surely not zero.
[[nodiscard]] std::optional<Angle> angleBetween(const Real& dot, const Real& squaredLengthsProduct);

/// Anticlockwise from the x axis, from 0° up to 360°. There is none for zero, or when it is not sure on which side of
/// 0° the vector lies.
[[nodiscard]] std::optional<Angle> directionOf(const Real& x, const Real& y);

} // namespace reckoner::vectors
