#include "engines/vectors/number.h"

#include <array>
#include <fmt/compile.h>
#include <limits>
#include <numeric>
#include <utility>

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
    assignInteger(scratch.get_num(), payload_.numerator);
    assignInteger(scratch.get_den(), denominator_);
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
