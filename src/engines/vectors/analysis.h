#pragma once

#include "engines/common/error.h"
#include "engines/common/job_control.h"
#include "engines/vectors/angle.h"
#include "engines/vectors/number.h"

#include <array>
#include <optional>
#include <string>

namespace reckoner::vectors {

/// The vectors that are worked out entry by entry. Projection is that of a onto b.
enum class Series { A, B, Product, Sum, Difference, Projection };

/// Everything about two vectors a and b of one length. Results as long as the vectors are not stored: entry() gives
/// any part of them on demand.
struct Analysis {
    /// What the user calls them.
    std::array<std::string, 2> names{"a", "b"};
    Vector a;
    Vector b;
    Real dot;
    Real squaredLengthA;
    Real squaredLengthB;
    Real lengthA;
    Real lengthB;
    /// The zero vector counts as both perpendicular and parallel to every vector.
    bool perpendicular = false;
    bool parallel = false;
    /// Unless a vector is zero: b's first entry that is not zero, which fixes the only multiple of b that a could be,
    /// and the first entry in which a differs from that multiple, if any.
    std::size_t pivot = 0;
    std::optional<std::size_t> mismatch;
    /// None when a vector is zero.
    std::optional<Angle> angle;
    /// The projection of a onto b is this multiple of b. None when b is zero.
    std::optional<Number> projectionFactor;
    /// Only in three dimensions.
    std::optional<Vector> cross;

    [[nodiscard]] std::size_t size() const { return a.size(); }
    /// Series::Projection needs a projectionFactor.
    [[nodiscard]] Number entry(Series series, std::size_t index) const;
};

/// Fails when the lengths differ, a limit is passed, a verdict would rest on rounding, or the job is stopped.
[[nodiscard]] Result<Analysis> analyse(Vector a, Vector b, const JobControl& control = {});

/// One vector on its own.
struct LoneVector {
    std::string name = "a";
    Vector entries;
    Real squaredLength;
    Real length;
    /// The unit vector is this multiple. None for the zero vector.
    std::optional<Number> unitFactor;
    /// Only in the plane.
    std::optional<Angle> direction;
    /// Only in space: the angles with the x, y and z axes.
    std::vector<Angle> axisAngles;
};

[[nodiscard]] Result<LoneVector> analyseAlone(Vector entries, const JobControl& control = {});

/// The dot product alone, of vectors of one length.
[[nodiscard]] Result<Real> dotProduct(const Vector& a, const Vector& b, const JobControl& control = {});

} // namespace reckoner::vectors
