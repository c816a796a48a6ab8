#include "engines/vectors/reals/rational.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace reckoner::vectors {

void assignInteger(mpz_class& target, Int128 value) {
    if (value >= std::numeric_limits<long>::min() && value <= std::numeric_limits<long>::max()) {
        target = static_cast<long>(value);
        return;
    }
    __extension__ using Unsigned128 = unsigned __int128;
    const Unsigned128 size = value < 0 ? -static_cast<Unsigned128>(value) : static_cast<Unsigned128>(value);
    mpz_import(target.get_mpz_t(), 1, -1, sizeof size, 0, 0, &size);
    if (value < 0) {
        target = -target;
    }
}

std::optional<std::int64_t> toWord(const mpz_class& value) {
    if (mpz_sizeinbase(value.get_mpz_t(), 2) > std::numeric_limits<std::int64_t>::digits) {
        return std::nullopt;
    }
    std::int64_t size = 0;
    mpz_export(&size, nullptr, -1, sizeof size, 0, 0, value.get_mpz_t());
    return size * sgn(value);
}

mpz_class roundedDown(const Rational& value) {
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return whole;
}

double nearestDouble(const Rational& value) {
    const double outwards = std::copysign(std::numeric_limits<double>::infinity(), sgn(value));
    if (abs(value) >= std::numeric_limits<double>::max()) {
        return outwards;
    }
    // GMP rounds towards zero.
    const double inner = value.get_d();
    const double outer = std::nextafter(inner, outwards);
    return abs(value - inner) <= abs(value - outer) ? inner : outer;
}

std::size_t digitsOf(const Rational& value) {
    return std::max(mpz_sizeinbase(value.get_num_mpz_t(), 10), mpz_sizeinbase(value.get_den_mpz_t(), 10));
}

} // namespace reckoner::vectors
