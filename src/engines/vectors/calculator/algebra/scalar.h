#pragma once

#include "engines/vectors/calculator/algebra/polynomial.h"

namespace reckoner::vectors {

/// A number that may depend on the one unknown: polynomials, each times some roots or absolute values of polynomials,
/// added up and over one denominator. That holds every length, and is as far as the calculator's algebra goes.
class Scalar {
public:
    /// √inside, or |inside|.
    struct Radical {
        Polynomial inside;
        bool isAbsolute = false;

        [[nodiscard]] Polynomial squared() const { return isAbsolute ? inside * inside : inside; }
        bool operator==(const Radical&) const = default;
    };

    struct Part {
        Polynomial coefficient;
        /// No two are the same.
        std::vector<Radical> radicals = {};
    };

    Scalar() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a number is a scalar
    Scalar(const Real& value) : Scalar({{Polynomial::constant(value)}}, Polynomial::constant(1)) {}
    /// Like parts are gathered.
    Scalar(const std::vector<Part>& parts, Polynomial denominator);

    [[nodiscard]] static Scalar unknown();
    /// What stands for a result beyond this algebra, and for any that is made from it.
    [[nodiscard]] static Scalar tooHard();

    [[nodiscard]] bool isTooHard() const { return isTooHard_; }
    [[nodiscard]] bool isZero() const { return parts_.empty() && !isTooHard_; }
    /// Nothing if it depends on the unknown.
    [[nodiscard]] std::optional<Real> constant() const;
    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    [[nodiscard]] const Polynomial& denominator() const { return denominator_; }
    /// Every number in it.
    [[nodiscard]] std::vector<Real> coefficients() const;

    /// 2x/x as 2. That hides where it has no value, so a solution is checked in the line as it was typed.
    [[nodiscard]] Scalar inLowestTerms() const;
    /// A constant must not be negative.
    [[nodiscard]] Scalar squareRoot() const;
    [[nodiscard]] Scalar absoluteValue() const;

    Scalar operator-() const { return *this * Real(-1); }
    friend Scalar operator+(const Scalar& left, const Scalar& right);
    friend Scalar operator-(const Scalar& left, const Scalar& right) { return left + -right; }
    friend Scalar operator*(const Scalar& left, const Scalar& right);
    /// A constant divisor must surely not be zero.
    friend Scalar operator/(const Scalar& left, const Scalar& right) { return left * right.reciprocal(); }

private:
    [[nodiscard]] Scalar reciprocal() const;
    [[nodiscard]] bool isPlainFraction() const { return parts_.size() == 1 && parts_[0].radicals.empty(); }

    std::vector<Part> parts_;
    Polynomial denominator_ = Polynomial::constant(1);
    bool isTooHard_ = false;
};

} // namespace reckoner::vectors
