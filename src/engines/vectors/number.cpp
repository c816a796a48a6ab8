#include "engines/vectors/number.h"

#include <array>
#include <fmt/compile.h>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

namespace reckoner::vectors {

namespace {

template <typename Operation>
Number combined(const Number& left, const Number& right, Operation operation) {
    if (left.isSmallInteger() && right.isSmallInteger()) {
        const Int128 wide = operation(Int128{left.smallInteger()}, Int128{right.smallInteger()});
        if (wide == static_cast<std::int64_t>(wide) && wide != std::numeric_limits<std::int64_t>::min()) {
            return Number(static_cast<std::int64_t>(wide));
        }
    }
    return left.isRational() && right.isRational() ? Number(Rational(operation(left.exact(), right.exact())))
                                                   : Number::of(operation(left.real(), right.real()));
}

} // namespace

Number::Number(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t common = std::gcd(numerator, denominator);
    payload_.numerator = numerator / common;
    denominator_ = denominator / common;
}

Number::Number(const Rational& value) {
    const std::optional<std::int64_t> above = toWord(value.get_num());
    const std::optional<std::int64_t> below = toWord(value.get_den());
    if (above && below) {
        payload_.numerator = *above;
        denominator_ = *below;
    } else {
        payload_.large = new Rational(value);
        denominator_ = kLarge;
    }
}

Number Number::of(const Real& value) {
    if (const std::optional<Rational> rational = value.rational()) {
        return Number(*rational);
    }
    Number number;
    number.payload_.irrational = new Real(value);
    number.denominator_ = kIrrational;
    return number;
}

Number::Number(const Number& other) : payload_(other.payload_), denominator_(other.denominator_) {
    if (isLarge()) {
        payload_.large = new Rational(*other.payload_.large);
    } else if (!isRational()) {
        payload_.irrational = new Real(*other.payload_.irrational);
    }
}

void Number::release() const {
    if (isLarge()) {
        delete payload_.large;
    } else {
        delete payload_.irrational;
    }
}

Number& Number::operator=(Number other) noexcept {
    std::swap(payload_, other.payload_);
    std::swap(denominator_, other.denominator_);
    return *this;
}

Real Number::real() const {
    return isRational() ? Real(exact()) : *payload_.irrational;
}

Rational Number::exact() const {
    Rational scratch;
    return exact(scratch);
}

const Rational& Number::exact(Rational& scratch) const {
    if (isLarge()) {
        return *payload_.large;
    }
    assignInteger(scratch.get_num(), payload_.numerator);
    assignInteger(scratch.get_den(), denominator_);
    return scratch;
}

double Number::approximate() const {
    if (!isRational()) {
        return nearestDouble(payload_.irrational->approximate());
    }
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
    if (!left.isRational()) {
        return *left.payload_.irrational == *right.payload_.irrational;
    }
    return left.isLarge() ? *left.payload_.large == *right.payload_.large
                          : left.payload_.numerator == right.payload_.numerator;
}

Number operator+(const Number& left, const Number& right) {
    return combined(left, right, std::plus());
}

Number operator-(const Number& left, const Number& right) {
    return combined(left, right, std::minus());
}

Number operator*(const Number& left, const Number& right) {
    return combined(left, right, std::multiplies());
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
