#pragma once

#include "engines/vectors/reals/rational.h"

namespace reckoner::vectors {

/// A number known only roughly: (middle ± radius) × 2^exponent. Every operation widens the radius by all that it
/// rounds away, so the true value is never outside.
class Ball {
public:
    static constexpr int kUsualBits = 320;

    explicit Ball(const Rational& value, int bits = kUsualBits);
    [[nodiscard]] static Ball pi(int bits = kUsualBits);

    [[nodiscard]] Rational middle() const { return scaled(middle_); }
    [[nodiscard]] Rational radius() const { return scaled(radius_); }
    /// 0 when zero lies inside.
    [[nodiscard]] int sign() const;
    /// About how many of its leading bits are sure.
    [[nodiscard]] std::int64_t sureBits() const;
    /// No part of it is larger than two to this power.
    [[nodiscard]] std::int64_t magnitude() const;

    Ball operator-() const { return {-middle_, radius_, exponent_, bits_}; }
    friend Ball operator+(const Ball& left, const Ball& right);
    friend Ball operator-(const Ball& left, const Ball& right) { return left + -right; }
    friend Ball operator*(const Ball& left, const Ball& right);

    /// Zero must not lie inside.
    [[nodiscard]] Ball reciprocal() const;
    /// Of the part that is not negative.
    [[nodiscard]] Ball root(unsigned degree) const;
    [[nodiscard]] Ball cosine() const;
    [[nodiscard]] Ball arctangent() const;

private:
    Ball(mpz_class middle, mpz_class radius, std::int64_t exponent, int bits);

    [[nodiscard]] Rational scaled(const mpz_class& units) const;
    [[nodiscard]] Ball dividedBy(int divisor) const;
    /// Centred on zero and reaching as far: what the rest of an alternating series may add.
    [[nodiscard]] Ball asError() const { return {0, abs(middle_) + radius_, exponent_, bits_}; }

    mpz_class middle_;
    mpz_class radius_;
    std::int64_t exponent_ = 0;
    int bits_;
};

} // namespace reckoner::vectors
