#include "engines/vectors/reals/functions.h"

#include "engines/vectors/reals/radicals.h"

namespace reckoner::vectors {

Real squareRootOf(const Real& value) {
    if (value.hasTooManyRoots()) {
        return value;
    }
    std::optional<Real> exact = exactSquareRoot(value);
    return exact ? std::move(*exact) : Real(value.enclosure().root(2), value);
}

Real rootOf(const Real& value, unsigned degree) {
    if (degree == 1) {
        return value;
    }
    if (degree % 2 == 0) {
        return squareRootOf(rootOf(value, degree / 2));
    }
    if (std::optional<Rational> root = value.rational();
        root && mpz_root(root->get_num_mpz_t(), root->get_num_mpz_t(), degree) != 0 &&
        mpz_root(root->get_den_mpz_t(), root->get_den_mpz_t(), degree) != 0) {
        return *root;
    }
    return Real(value.enclosure().root(degree));
}

Real absolute(const Real& value) {
    return value.sign().value_or(0) < 0 ? -value : value;
}

Real fromDegrees(const Real& degrees) {
    return degrees * Real::pi() / 180;
}

Real toDegrees(const Real& angle) {
    return angle * 180 / Real::pi();
}

Real cosineOf(const Real& angle) {
    if (angle.hasTooManyRoots()) {
        return angle;
    }
    const std::optional<Rational> degrees = toDegrees(angle).rational();
    return degrees ? Real::cosineOfDegrees(*degrees) : Real(angle.enclosure().cosine());
}

Real sineOf(const Real& angle) {
    return cosineOf(fromDegrees(90) - angle);
}

Real arctangentOfRoot(const Real& above, const Real& below) {
    if (above.isZero()) {
        return {};
    }
    const Ball angle = (above.enclosure() * below.enclosure().reciprocal()).root(2).arctangent();
    // The digits suggest a round number of degrees, and exact arithmetic then proves it or not.
    constexpr int kStepsPerDegree = 2'520'000;
    const Rational steps = (angle * Ball::pi().reciprocal()).middle() * 180 * kStepsPerDegree;
    const Rational nearest(roundedDown(steps + Rational(1, 2)));
    if (nearest != 0 && abs(steps - nearest) < Rational(1, kStepsPerDegree)) {
        const Rational degrees = nearest / kStepsPerDegree;
        // tan² x = (1 − cos 2x)/(1 + cos 2x)
        const Real cosine = Real::cosineOfDegrees(2 * degrees);
        if ((above * (1 + cosine) - below * (1 - cosine)).isZero()) {
            return fromDegrees(degrees);
        }
    }
    return Real(angle);
}

} // namespace reckoner::vectors
