#pragma once

#include "engines/common/error.h"
#include "engines/common/job_control.h"
#include "engines/vectors/angle.h"
#include "engines/vectors/number.h"
#include "engines/vectors/root.h"

#include <array>
#include <optional>

namespace reckoner::vectors {

/// The vectors that are worked out entry by entry. Projection is that of a onto b.
enum class Series { A, B, Product, Sum, Difference, Projection };

/// Everything about two vectors a and b of one length. Results as long as the vectors are not stored: entry() gives
/// any part of them on demand.
struct Analysis {
    Vector a;
    Vector b;
    Rational dot;
    Rational squaredLengthA;
    Rational squaredLengthB;
    Root lengthA;
    Root lengthB;
    /// The zero vector counts as both perpendicular and parallel to every vector.
    bool perpendicular = false;
    bool parallel = false;
    /// None when a vector is zero.
    std::optional<Angle> angle;
    /// The projection of a onto b is this multiple of b. None when b is zero.
    std::optional<Rational> projectionFactor;
    /// Only in three dimensions.
    std::optional<std::array<Rational, 3>> cross;

    [[nodiscard]] std::size_t size() const { return a.size(); }
    /// Series::Projection needs a projectionFactor.
    [[nodiscard]] Rational entry(Series series, std::size_t index) const;
};

/// Fails when the lengths differ, the denominators pass their limit, or the job is stopped.
[[nodiscard]] Result<Analysis> analyse(Vector a, Vector b, const JobControl& control = {});

/// The dot product alone, of vectors of one length.
[[nodiscard]] Result<Rational> dotProduct(const Vector& a, const Vector& b, const JobControl& control = {});

} // namespace reckoner::vectors
