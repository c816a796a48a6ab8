#pragma once

#include "engines/vectors/reals/real.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace reckoner::vectors {

/// An entry of a vector. A rational is in lowest terms; it takes two machine words, and goes to the heap only when
/// they are too few, so that millions of ordinary entries are cheap to hold.
class Number {
public:
    Number() = default;
    explicit Number(std::int64_t integer) : payload_{integer} {}
    /// The denominator must be positive.
    Number(std::int64_t numerator, std::int64_t denominator);
    explicit Number(const Rational& value);
    [[nodiscard]] static Number of(const Real& value);

    Number(const Number& other);
    Number(Number&& other) noexcept : payload_(other.payload_), denominator_(other.denominator_) {
        other.payload_.numerator = 0;
        other.denominator_ = 1;
    }
    Number& operator=(Number other) noexcept;
    ~Number() {
        if (denominator_ <= kLarge) {
            release();
        }
    }

    [[nodiscard]] bool isSmallInteger() const { return denominator_ == 1; }
    /// Only for a small integer.
    [[nodiscard]] std::int64_t smallInteger() const { return payload_.numerator; }
    [[nodiscard]] bool isRational() const { return denominator_ != kIrrational; }

    [[nodiscard]] Real real() const;
    /// Only for a rational.
    [[nodiscard]] Rational exact() const;
    /// The same without allocating: either the number's own storage, or `scratch` filled in.
    [[nodiscard]] const Rational& exact(Rational& scratch) const;
    /// Rounded; infinite or zero beyond the range of a double.
    [[nodiscard]] double approximate() const;
    /// About how many digits a rational keeps on the heap.
    [[nodiscard]] std::size_t heapDigits() const;

    friend bool operator==(const Number& left, const Number& right);
    friend Number operator+(const Number& left, const Number& right);
    friend Number operator-(const Number& left, const Number& right);
    friend Number operator*(const Number& left, const Number& right);

private:
    /// What stands for the denominator of a number on the heap.
    static constexpr std::int64_t kLarge = 0;
    static constexpr std::int64_t kIrrational = -1;

    [[nodiscard]] bool isLarge() const { return denominator_ == kLarge; }
    void release() const;

    union Payload {
        std::int64_t numerator;
        Rational* large;
        Real* irrational;
    };
    Payload payload_{0};
    std::int64_t denominator_ = 1;
};

using Vector = std::vector<Number>;

/// Appends the product of two rationals in lowest terms, as "45" or "-3/10".
void appendProduct(std::string& out, const Number& left, const Number& right);

} // namespace reckoner::vectors
