#include "engines/vectors/reals/ball.h"

#include <algorithm>
#include <utility>

namespace reckoner::vectors {
namespace {

std::int64_t bitLength(const mpz_class& value) {
    return static_cast<std::int64_t>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

mpz_class shifted(const mpz_class& value, std::int64_t bits) {
    return value << static_cast<mp_bitcnt_t>(bits);
}

mpz_class wholeRoot(const mpz_class& value, unsigned degree) {
    mpz_class root;
    if (value > 0) {
        mpz_root(root.get_mpz_t(), value.get_mpz_t(), degree);
    }
    return root;
}

} // namespace

Ball::Ball(mpz_class middle, mpz_class radius, std::int64_t exponent, int bits)
    : middle_(std::move(middle)), radius_(std::move(radius)), exponent_(exponent), bits_(bits) {
    if (const std::int64_t excess = std::max(bitLength(middle_), bitLength(radius_)) - bits; excess > 0) {
        middle_ >>= static_cast<mp_bitcnt_t>(excess);
        radius_ = (radius_ >> static_cast<mp_bitcnt_t>(excess)) + 2;
        exponent_ += excess;
    }
}

Ball::Ball(const Rational& value, int bits) : Ball(value.get_num(), 0, 0, bits) {
    if (value.get_den() != 1) {
        *this = *this * Ball(value.get_den(), 0, 0, bits).reciprocal();
    }
}

Ball Ball::pi(int bits) {
    const auto compute = [](int wanted) { return Ball(4, wanted) * Ball(1, wanted).arctangent(); };
    static const Ball kUsual = compute(kUsualBits);
    return bits == kUsualBits ? kUsual : compute(bits);
}

Rational Ball::scaled(const mpz_class& units) const {
    const auto places = static_cast<mp_bitcnt_t>(std::abs(exponent_));
    return exponent_ < 0 ? Rational(Rational(units) >> places) : Rational(Rational(units) << places);
}

int Ball::sign() const {
    return abs(middle_) > radius_ ? sgn(middle_) : 0;
}

std::int64_t Ball::sureBits() const {
    return radius_ == 0 ? bits_ : bitLength(middle_) - bitLength(radius_);
}

std::int64_t Ball::magnitude() const {
    return bitLength(abs(middle_) + radius_) + exponent_;
}

Ball operator+(const Ball& left, const Ball& right) {
    const std::int64_t exponent = std::min(left.exponent_, right.exponent_);
    const std::int64_t leftShift = left.exponent_ - exponent;
    const std::int64_t rightShift = right.exponent_ - exponent;
    return {shifted(left.middle_, leftShift) + shifted(right.middle_, rightShift),
            shifted(left.radius_, leftShift) + shifted(right.radius_, rightShift), exponent,
            std::max(left.bits_, right.bits_)};
}

Ball operator*(const Ball& left, const Ball& right) {
    return {left.middle_ * right.middle_,
            abs(left.middle_) * right.radius_ + (abs(right.middle_) + right.radius_) * left.radius_,
            left.exponent_ + right.exponent_, std::max(left.bits_, right.bits_)};
}

Ball Ball::reciprocal() const {
    const std::int64_t places = bits_ + bitLength(middle_);
    const mpz_class one = shifted(1, places);
    const mpz_class size = abs(middle_);
    return {one / middle_, one * radius_ / (size * (size - radius_)) + 2, -places - exponent_, bits_};
}

Ball Ball::dividedBy(int divisor) const {
    return {shifted(middle_, bits_) / divisor, shifted(radius_, bits_) / divisor + 2, exponent_ - bits_, bits_};
}

Ball Ball::root(unsigned degree) const {
    const std::int64_t times = degree;
    const std::int64_t places = times * bits_ + (exponent_ % times + times) % times;
    const mpz_class low = wholeRoot(shifted(middle_ - radius_, places), degree);
    const mpz_class high = wholeRoot(shifted(middle_ + radius_, places), degree) + 1;
    return {low + high, high - low, (exponent_ - places) / times - 1, bits_};
}

Ball Ball::cosine() const {
    const Ball turn = Ball(2, bits_) * pi(bits_);
    const Ball turns(Rational(roundedDown(middle() / turn.middle() + Rational(1, 2))), bits_);
    const Ball angle = *this - turns * turn;
    if (angle.magnitude() > 2) {
        return {0, 1, 0, bits_};
    }
    // Most of a line's time is spent here, so the series is summed in whole units of 2^−places.
    const int places = bits_ + 32;
    const auto inUnits = [&](const mpz_class& value) {
        const std::int64_t shift = angle.exponent_ + places;
        return shift >= 0 ? shifted(value, shift) : mpz_class(value >> static_cast<mp_bitcnt_t>(-shift));
    };
    const mpz_class size = inUnits(angle.middle_);
    const mpz_class square = (size * size) >> places;
    mpz_class term = shifted(1, places);
    mpz_class sum = term;
    for (int power = 2; term != 0; power += 2) {
        term *= square;
        term >>= places;
        term /= -power * (power - 1);
        sum += term;
    }
    // Below 4 radians each term is out by less than 64 units, and there are fewer terms than places. A cosine changes
    // no faster than its angle.
    return {sum, inUnits(angle.radius_) + 64 * places, -places, bits_};
}

Ball Ball::arctangent() const {
    // Halving the angle a few times makes the series short.
    constexpr int kHalvings = 5;
    const Ball one(1, bits_);
    Ball power = *this;
    for (int count = 0; count < kHalvings; ++count) {
        power = power * (one + (one + power * power).root(2)).reciprocal();
    }
    const Ball step = -(power * power);
    Ball sum = power;
    const int terms = bits_ / (2 * (kHalvings - 1));
    for (int index = 1; index <= terms && power.magnitude() > sum.magnitude() - bits_; ++index) {
        power = power * step;
        sum = sum + power.dividedBy(2 * index + 1);
    }
    return (sum + power.asError()) * Ball(1 << kHalvings, bits_);
}

} // namespace reckoner::vectors
