#include "engines/vectors/number.h"

#include <array>
#include <fmt/compile.h>
#include <numeric>
#include <utility>

namespace reckoner::vectors {

Number::Number(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t common = std::gcd(numerator, denominator);
    payload_.numerator = numerator / common;
    denominator_ = denominator / common;
}

Number::Number(const Rational& value) {
    if (value.get_num().fits_slong_p() && value.get_den().fits_slong_p()) {
        payload_.numerator = value.get_num().get_si();
        denominator_ = value.get_den().get_si();
    } else {
        payload_.large = new Rational(value);
        denominator_ = 0;
    }
}

Number::Number(const Number& other) : payload_(other.payload_), denominator_(other.denominator_) {
    if (isLarge()) {
        payload_.large = new Rational(*other.payload_.large);
    }
}

Number& Number::operator=(Number other) noexcept {
    std::swap(payload_, other.payload_);
    std::swap(denominator_, other.denominator_);
    return *this;
}

Rational Number::exact() const {
    Rational scratch;
    return exact(scratch);
}

const Rational& Number::exact(Rational& scratch) const {
    if (isLarge()) {
        return *payload_.large;
    }
    mpq_set_si(scratch.get_mpq_t(), payload_.numerator, static_cast<unsigned long>(denominator_));
    return scratch;
}

double Number::approximate() const {
    return isLarge() ? payload_.large->get_d()
                     : static_cast<double>(payload_.numerator) / static_cast<double>(denominator_);
}

std::size_t Number::heapDigits() const {
    if (!isLarge()) {
        return 0;
    }
    return mpz_sizeinbase(payload_.large->get_num_mpz_t(), 10) + mpz_sizeinbase(payload_.large->get_den_mpz_t(), 10);
}

bool operator==(const Number& left, const Number& right) {
    if (left.denominator_ != right.denominator_) {
        return false;
    }
    return left.isLarge() ? *left.payload_.large == *right.payload_.large
                          : left.payload_.numerator == right.payload_.numerator;
}

void appendProduct(std::string& out, const Number& left, const Number& right) {
    if (!left.isSmallInteger() || !right.isSmallInteger()) {
        out += Rational(left.exact() * right.exact()).get_str();
        return;
    }
    std::int64_t product = 0;
    if (__builtin_mul_overflow(left.smallInteger(), right.smallInteger(), &product)) {
        std::array<char, 41> digits{};
        const Int128 wide = Int128{left.smallInteger()} * right.smallInteger();
        out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), wide));
    } else {
        const fmt::format_int digits(product);
        out.append(digits.data(), digits.size());
    }
}

} // namespace reckoner::vectors
