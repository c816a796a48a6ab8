#pragma once

#include "engines/vectors/number.h"

#include <optional>

namespace reckoner::vectors {

/// An angle from 0° to 180°, kept as an offset from the nearest of 0°, 90° and 180°, so that no digits are lost
/// however close it comes to one of them.
struct Angle {
    int nearest = 0;
    mpf_class offset;
    /// A whole number of degrees: a multiple of 30 or 45, the only ones that rational vectors can make.
    bool exact = false;

    [[nodiscard]] double degrees() const { return nearest + offset.get_d(); }
};

/// The angle between two vectors, given a·b and |a|²|b|². There is none when a vector is zero.
[[nodiscard]] std::optional<Angle> angleBetween(const Rational& dot, const Rational& squaredLengthsProduct);

} // namespace reckoner::vectors
