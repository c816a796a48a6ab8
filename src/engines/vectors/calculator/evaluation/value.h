#pragma once

#include "engines/common/error.h"
#include "engines/vectors/calculator/algebra/scalar.h"
#include "engines/vectors/number.h"

namespace reckoner::vectors {

/// Why part of a line has no value.
struct Obstacle {
    std::string message;
    /// The line may well have a meaning, but it is past a limit, the algebra, or what rounding can tell.
    bool isBeyondReach = false;
    std::size_t column = 0;
};

template <typename T>
using Attempt = tl::expected<T, Obstacle>;

[[nodiscard]] tl::unexpected<Obstacle> meaningless(std::string message, std::size_t column = 0);
[[nodiscard]] tl::unexpected<Obstacle> beyondReach(std::string message, std::size_t column = 0);
[[nodiscard]] tl::unexpected<Obstacle> placedAt(std::size_t column, Obstacle obstacle);
[[nodiscard]] Error asError(const Obstacle& obstacle);

/// What an expression comes to: a vector, or a number as its only entry.
struct Value {
    std::vector<Scalar> entries;
    bool isVector = false;
    /// A sum of i and j, which gets a third entry beside a vector that has one.
    bool canGrow = false;
    /// To be written in degrees too.
    bool isAngle = false;
    /// How many points it adds up: 1 for P, P + v and (P + Q)/2, and 0 for Q − P.
    Scalar points = {};
    /// Where a vector from one point to another starts. Only the plot heeds it.
    std::vector<Scalar> tail = {};
    /// The cosine and sine of an angle that was measured. They are exact even where the angle is not.
    std::vector<Scalar> onUnitCircle = {};

    [[nodiscard]] static Value number(const Scalar& scalar) { return {{scalar}}; }
    [[nodiscard]] static Value vector(const Vector& numbers);

    [[nodiscard]] const Scalar& scalar() const { return entries.front(); }
    [[nodiscard]] bool isPoint() const { return isVector && points.constant() == Real(1); }
    /// Nothing if it depends on the unknown.
    [[nodiscard]] std::optional<Vector> numbers() const;
    [[nodiscard]] Value scaledBy(const Scalar& factor) const;
};

/// Refuses unless both are vectors of one length, once a sum of i and j has grown.
[[nodiscard]] Attempt<void> matchVectors(Value& a, Value& b, std::string_view operation);

/// Of vectors of one length.
[[nodiscard]] Scalar dotOf(const Value& a, const Value& b);
[[nodiscard]] Scalar determinantOf(const Value& a, const Value& b, std::size_t i, std::size_t j);
[[nodiscard]] Scalar lengthOf(const Value& vector);

/// Refuses a number that is beyond the limits or the algebra.
[[nodiscard]] Attempt<void> checkLimits(const Scalar& scalar);

} // namespace reckoner::vectors
