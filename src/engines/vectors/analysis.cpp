#include "engines/vectors/analysis.h"

#include "engines/common/text.h"
#include "engines/vectors/limits.h"
#include "engines/vectors/product_sum.h"

#include <fmt/format.h>
#include <utility>

namespace reckoner::vectors {
namespace {

std::array<Rational, 3> crossProduct(const Vector& a, const Vector& b) {
    const auto determinant = [&](std::size_t i, std::size_t j) -> Rational {
        return a[i].exact() * b[j].exact() - a[j].exact() * b[i].exact();
    };
    return {determinant(1, 2), determinant(2, 0), determinant(0, 1)};
}

void deriveFromSums(Analysis& result) {
    const Rational squaredLengths = result.squaredLengthA * result.squaredLengthB;
    result.lengthA = squareRoot(result.squaredLengthA);
    result.lengthB = squareRoot(result.squaredLengthB);
    result.perpendicular = result.dot == 0;
    result.parallel = result.dot * result.dot == squaredLengths;
    result.angle = angleBetween(result.dot, squaredLengths);
    if (result.squaredLengthB != 0) {
        result.projectionFactor = result.dot / result.squaredLengthB;
    }
}

} // namespace

Rational Analysis::entry(Series series, std::size_t index) const {
    switch (series) {
    case Series::A:
        return a[index].exact();
    case Series::B:
        return b[index].exact();
    case Series::Product:
        return a[index].exact() * b[index].exact();
    case Series::Sum:
        return a[index].exact() + b[index].exact();
    case Series::Difference:
        return a[index].exact() - b[index].exact();
    case Series::Projection:
        break;
    }
    return projectionFactor.value() * b[index].exact();
}

Result<Rational> dotProduct(const Vector& a, const Vector& b, const JobControl& control) {
    ProductSum sum;
    for (std::size_t index = 0; index < a.size() && !sum.isTooLarge(); ++index) {
        if (control.stopRequested()) {
            return stopped();
        }
        sum.add(a[index], b[index]);
    }
    if (std::optional<Rational> total = sum.total()) {
        return std::move(*total);
    }
    return fail(fmt::format("the common denominator of these fractions passes the limit of {} digits",
                            grouped(kMaxDenominatorDigits)));
}

Result<Analysis> analyse(Vector a, Vector b, const JobControl& control) {
    if (a.size() != b.size()) {
        return fail(fmt::format("a has {} but b has {}; they must be the same length",
                                counted(a.size(), "entry", "entries"), grouped(b.size())));
    }
    Analysis result;
    for (const auto& [sum, left, right] : {std::tuple(&result.dot, &a, &b), std::tuple(&result.squaredLengthA, &a, &a),
                                           std::tuple(&result.squaredLengthB, &b, &b)}) {
        Result<Rational> total = dotProduct(*left, *right, control);
        if (!total) {
            return fail(total.error());
        }
        *sum = std::move(*total);
    }
    deriveFromSums(result);
    if (a.size() == 3) {
        result.cross = crossProduct(a, b);
    }
    result.a = std::move(a);
    result.b = std::move(b);
    return result;
}

} // namespace reckoner::vectors
