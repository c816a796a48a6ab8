#pragma once

#include "engines/vectors/reals/real.h"

#include <utility>
#include <vector>

namespace reckoner::vectors {

/// In the one unknown.
class Polynomial {
public:
    Polynomial() = default;
    /// The constant comes first.
    explicit Polynomial(std::vector<Real> coefficients);
    [[nodiscard]] static Polynomial constant(const Real& value) { return Polynomial(std::vector{value}); }

    [[nodiscard]] const std::vector<Real>& coefficients() const { return coefficients_; }
    [[nodiscard]] Real operator[](std::size_t power) const {
        return power < coefficients_.size() ? coefficients_[power] : Real();
    }
    [[nodiscard]] bool isZero() const { return coefficients_.empty(); }
    /// 0 for zero too.
    [[nodiscard]] std::size_t degree() const { return isZero() ? 0 : coefficients_.size() - 1; }

    /// With none of the other's roots left, as far as exact arithmetic can tell.
    [[nodiscard]] Polynomial withoutFactorsOf(const Polynomial& other) const;

    /// Both without their common factor, if they are short and rational. Neither may be zero.
    [[nodiscard]] std::pair<Polynomial, Polynomial> cancelledWith(const Polynomial& other) const;

    Polynomial operator-() const { return *this * constant(-1); }
    friend Polynomial operator+(const Polynomial& left, const Polynomial& right);
    friend Polynomial operator-(const Polynomial& left, const Polynomial& right) { return left + -right; }
    friend Polynomial operator*(const Polynomial& left, const Polynomial& right);
    bool operator==(const Polynomial&) const = default;

private:
    std::vector<Real> coefficients_;
};

} // namespace reckoner::vectors
