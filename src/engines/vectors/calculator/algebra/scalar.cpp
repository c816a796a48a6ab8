#include "engines/vectors/calculator/algebra/scalar.h"

#include "engines/vectors/reals/functions.h"

#include <algorithm>
#include <utility>

namespace reckoner::vectors {
namespace {

constexpr std::size_t kHighestDegree = 20;
constexpr std::size_t kMostParts = 4;

Scalar::Part partProduct(Scalar::Part left, const Scalar::Part& right) {
    left.coefficient = left.coefficient * right.coefficient;
    for (const Scalar::Radical& radical : right.radicals) {
        if (std::erase(left.radicals, radical) > 0) {
            left.coefficient = left.coefficient * radical.squared();
        } else {
            left.radicals.push_back(radical);
        }
    }
    return left;
}

std::vector<Scalar::Part> partsTimes(const std::vector<Scalar::Part>& left, const std::vector<Scalar::Part>& right) {
    std::vector<Scalar::Part> product;
    for (const Scalar::Part& one : left) {
        for (const Scalar::Part& other : right) {
            product.push_back(partProduct(one, other));
        }
    }
    return product;
}

Scalar radicalOf(const Polynomial& inside, bool isAbsolute) {
    if (inside.degree() == 0) {
        return isAbsolute ? absolute(inside[0]) : squareRootOf(inside[0]);
    }
    return {{{Polynomial::constant(1), {{inside, isAbsolute}}}}, Polynomial::constant(1)};
}

} // namespace

Scalar::Scalar(const std::vector<Part>& parts, Polynomial denominator) : denominator_(std::move(denominator)) {
    for (const Part& part : parts) {
        const auto like = std::ranges::find_if(
            parts_, [&](const Part& other) { return std::ranges::is_permutation(part.radicals, other.radicals); });
        if (like == parts_.end()) {
            parts_.push_back(part);
        } else {
            like->coefficient = like->coefficient + part.coefficient;
        }
    }
    std::erase_if(parts_, [](const Part& part) { return part.coefficient.isZero(); });
    const auto isTooLarge = [](const Part& part) {
        return part.coefficient.degree() > kHighestDegree || part.radicals.size() > kMostParts;
    };
    if (parts_.size() > kMostParts || denominator_.degree() > kHighestDegree ||
        std::ranges::any_of(parts_, isTooLarge)) {
        *this = tooHard();
    }
}

Scalar Scalar::unknown() {
    return {{{Polynomial({0, 1})}}, Polynomial::constant(1)};
}

Scalar Scalar::tooHard() {
    Scalar beyond;
    beyond.isTooHard_ = true;
    return beyond;
}

std::optional<Real> Scalar::constant() const {
    if (isZero()) {
        return Real();
    }
    const bool isConstant = isPlainFraction() && parts_[0].coefficient.degree() == 0 && denominator_.degree() == 0;
    return isConstant ? std::optional(parts_[0].coefficient[0]) : std::nullopt;
}

std::vector<Real> Scalar::coefficients() const {
    std::vector<Real> all = denominator_.coefficients();
    const auto add = [&](const Polynomial& more) {
        all.insert(all.end(), more.coefficients().begin(), more.coefficients().end());
    };
    for (const Part& part : parts_) {
        add(part.coefficient);
        for (const Radical& radical : part.radicals) {
            add(radical.inside);
        }
    }
    return all;
}

Scalar Scalar::inLowestTerms() const {
    if (!isPlainFraction() || denominator_.degree() == 0) {
        return *this;
    }
    const auto [above, below] = parts_[0].coefficient.cancelledWith(denominator_);
    const Polynomial one = Polynomial::constant(1);
    return Scalar({{above}}, one) / Scalar({{below}}, one);
}

Scalar Scalar::squareRoot() const {
    if (!isPlainFraction()) {
        return isZero() ? *this : tooHard();
    }
    return radicalOf(parts_[0].coefficient * denominator_, false) / radicalOf(denominator_, true);
}

Scalar Scalar::absoluteValue() const {
    if (parts_.size() != 1) {
        return isZero() ? *this : tooHard();
    }
    const Scalar radicals({{Polynomial::constant(1), parts_[0].radicals}}, Polynomial::constant(1));
    return radicals * radicalOf(parts_[0].coefficient, true) / radicalOf(denominator_, true);
}

// Clearing a sum of radicals from a denominator could give it zeros that the scalar's own does not have.
Scalar Scalar::reciprocal() const {
    if (parts_.size() != 1) {
        return tooHard();
    }
    const Part above{denominator_, parts_[0].radicals};
    const Polynomial below = partProduct(parts_[0], {Polynomial::constant(1), above.radicals}).coefficient;
    if (below.degree() > 0) {
        return {{above}, below};
    }
    return {{partProduct(above, {Polynomial::constant(1 / below[0])})}, Polynomial::constant(1)};
}

Scalar operator+(const Scalar& left, const Scalar& right) {
    if (left.isTooHard_ || right.isTooHard_) {
        return Scalar::tooHard();
    }
    const bool isAlike = left.denominator_ == right.denominator_;
    std::vector<Scalar::Part> parts = isAlike ? left.parts_ : partsTimes(left.parts_, {{right.denominator_}});
    const std::vector<Scalar::Part> more = isAlike ? right.parts_ : partsTimes(right.parts_, {{left.denominator_}});
    parts.insert(parts.end(), more.begin(), more.end());
    return {parts, isAlike ? left.denominator_ : left.denominator_ * right.denominator_};
}

Scalar operator*(const Scalar& left, const Scalar& right) {
    if (left.isTooHard_ || right.isTooHard_) {
        return Scalar::tooHard();
    }
    return {partsTimes(left.parts_, right.parts_), left.denominator_ * right.denominator_};
}

} // namespace reckoner::vectors
