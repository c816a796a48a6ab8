#include "engines/vectors/angle.h"

#include "engines/vectors/reals/functions.h"

namespace reckoner::vectors {
namespace {

/// `along` and `across` are in the ratio cos² : sin², and not both near zero.
Angle angleOfSquares(const Real& along, const Real& across, bool obtuse) {
    if (across.approximate() > along.approximate()) {
        const Real size = arctangentOfRoot(along, across);
        return {90, obtuse ? size : -size};
    }
    const Real size = arctangentOfRoot(across, along);
    return {obtuse ? 180 : 0, obtuse ? -size : size};
}

} // namespace

Real Angle::radians() const {
    return fromDegrees(nearest) + offset;
}

double Angle::degrees() const {
    return nearestDouble(nearest + toDegrees(offset).approximate());
}

std::optional<Angle> angleBetween(const Real& dot, const Real& squaredLengthsProduct) {
    // The subtraction that ruins a floating-point arccosine is exact here.
    const Real along = dot * dot;
    const Real across = squaredLengthsProduct - along;
    if (across.hasTooManyRoots() || (along.sign() != 1 && across.sign() != 1)) {
        return std::nullopt;
    }
    return angleOfSquares(along, across, dot.sign() == -1);
}

std::optional<Angle> directionOf(const Real& x, const Real& y) {
    const std::optional<Angle> fromAxis = y.sign() || x.sign() == -1 ? angleBetween(x, x * x + y * y) : std::nullopt;
    return fromAxis && y.sign() == -1 ? Angle{360 - fromAxis->nearest, -fromAxis->offset} : fromAxis;
}

} // namespace reckoner::vectors
