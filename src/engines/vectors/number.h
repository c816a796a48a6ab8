#pragma once

#include <cstddef>
#include <cstdint>
#include <gmpxx.h>
#include <optional>
#include <string>
#include <vector>

namespace reckoner::vectors {

using Rational = mpq_class;
__extension__ using Int128 = __int128;

/// gmpxx converts only from long, which has 32 bits on Windows.
void assignInteger(mpz_class& target, Int128 value);
/// Nothing unless the size is below 2^63.
[[nodiscard]] std::optional<std::int64_t> toWord(const mpz_class& value);

/// An exact rational in lowest terms. It takes two machine words, and goes to the heap only when they are too few,
/// so that millions of ordinary entries are cheap to hold.
class Number {
public:
    Number() = default;
    explicit Number(std::int64_t integer) : payload_{integer} {}
    /// The denominator must be positive.
    Number(std::int64_t numerator, std::int64_t denominator);
    explicit Number(const Rational& value);

    Number(const Number& other);
    Number(Number&& other) noexcept : payload_(other.payload_), denominator_(other.denominator_) {
        other.payload_.numerator = 0;
        other.denominator_ = 1;
    }
    Number& operator=(Number other) noexcept;
    ~Number() {
        if (isLarge()) {
            delete payload_.large;
        }
    }

    [[nodiscard]] bool isSmallInteger() const { return denominator_ == 1; }
    /// Only for a small integer.
    [[nodiscard]] std::int64_t smallInteger() const { return payload_.numerator; }

    [[nodiscard]] Rational exact() const;
    /// The value without allocating: either the number's own storage, or `scratch` filled in.
    [[nodiscard]] const Rational& exact(Rational& scratch) const;
    /// Rounded; infinite or zero beyond the range of a double.
    [[nodiscard]] double approximate() const;
    /// About how many digits are kept on the heap.
    [[nodiscard]] std::size_t heapDigits() const;

    friend bool operator==(const Number& left, const Number& right);

private:
    [[nodiscard]] bool isLarge() const { return denominator_ == 0; }

    union Payload {
        std::int64_t numerator;
        Rational* large;
    };
    Payload payload_{0};
    std::int64_t denominator_ = 1;
};

using Vector = std::vector<Number>;

/// Appends left × right in lowest terms, as "45" or "-3/10".
void appendProduct(std::string& out, const Number& left, const Number& right);

} // namespace reckoner::vectors
