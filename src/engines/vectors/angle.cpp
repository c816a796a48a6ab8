#include "engines/vectors/angle.h"

#include "engines/vectors/root.h"

#include <cmath>
#include <numbers>

namespace reckoner::vectors {
namespace {

/// The angle in degrees, up to 45, whose tangent has this square.
mpf_class arctangentOfRoot(const Rational& squaredTangent) {
    constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
    constexpr double kTangentEqualsAngleBelow = 1e-9;
    const mpf_class tangent = approximateSquareRoot(squaredTangent);
    if (tangent < kTangentEqualsAngleBelow) {
        return tangent * kDegreesPerRadian;
    }
    return std::atan(tangent.get_d()) * kDegreesPerRadian;
}

std::optional<int> wholeArctangentOfRoot(const Rational& squaredTangent) {
    if (squaredTangent == 0) {
        return 0;
    }
    if (squaredTangent == Rational(1, 3)) {
        return 30;
    }
    return squaredTangent == 1 ? std::optional(45) : std::nullopt;
}

} // namespace

std::optional<Angle> angleBetween(const Rational& dot, const Rational& squaredLengthsProduct) {
    if (squaredLengthsProduct == 0) {
        return std::nullopt;
    }
    // These are in the ratio cos² : sin². The subtraction that ruins a floating-point arccosine is exact here.
    const Rational along = dot * dot;
    const Rational across = squaredLengthsProduct - along;
    const bool nearerRightAngle = across > along;
    const Rational squaredTangent = nearerRightAngle ? Rational(along / across) : Rational(across / along);

    const std::optional<int> whole = wholeArctangentOfRoot(squaredTangent);
    const mpf_class size = whole ? mpf_class(*whole) : arctangentOfRoot(squaredTangent);
    const bool obtuse = dot < 0;
    if (nearerRightAngle) {
        return Angle{90, obtuse ? size : mpf_class(-size), whole.has_value()};
    }
    return Angle{obtuse ? 180 : 0, obtuse ? mpf_class(-size) : size, whole.has_value()};
}

} // namespace reckoner::vectors
