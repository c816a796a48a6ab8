#pragma once

#include "engines/vectors/reals/rational.h"

namespace reckoner::vectors {

/// coefficient × √radicand
struct Root {
    Rational coefficient;
    mpz_class radicand = 1;
};

/// The square root of a non-negative rational, always exact. The radicand is sure to be free of squares when the
/// numerator and denominator are below 10^18; a larger one may keep the square of a prime too large to search for.
[[nodiscard]] Root squareRoot(const Rational& value);

} // namespace reckoner::vectors
