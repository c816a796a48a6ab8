#include "engines/vectors/calculator/algebra/solver.h"

#include "engines/vectors/limits.h"
#include "engines/vectors/reals/functions.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

/// Absolute values go first, since taking each sign in turn does not raise the degree.
std::optional<Scalar::Radical> nextRadical(const Scalar& scalar) {
    std::optional<Scalar::Radical> found;
    for (const Scalar::Part& part : scalar.parts()) {
        for (const Scalar::Radical& radical : part.radicals) {
            found = found && found->isAbsolute ? found : radical;
        }
    }
    return found;
}

Result<void> clearRadicals(const Scalar& scalar, std::vector<Polynomial>& found) {
    if (scalar.isTooHard() || scalar.isZero()) {
        return fail(scalar.isZero()
                        ? "this may hold for a whole range of values, which the calculator does not solve for"
                        : tooHardToSolve());
    }
    if (scalar.parts().size() == 1) {
        found.push_back(scalar.parts()[0].coefficient);
        for (const Scalar::Radical& radical : scalar.parts()[0].radicals) {
            found.push_back(radical.inside);
        }
        return {};
    }
    // The scalar is plain + factor × radical.
    const Scalar::Radical radical = nextRadical(scalar).value();
    std::vector<Scalar::Part> without;
    std::vector<Scalar::Part> with;
    for (Scalar::Part part : scalar.parts()) {
        (std::erase(part.radicals, radical) > 0 ? with : without).push_back(part);
    }
    const Polynomial one = Polynomial::constant(1);
    const Scalar plain(without, one);
    const Scalar factor(with, one);
    const Scalar inside({{radical.inside}}, one);
    if (radical.isAbsolute) {
        return clearRadicals(plain + factor * inside, found).and_then([&] {
            return clearRadicals(plain - factor * inside, found);
        });
    }
    return clearRadicals(plain * plain - factor * factor * inside, found);
}

/// As one would write it before solving: led by a positive, and a quadratic in the smallest whole numbers.
Polynomial tidied(const Polynomial& given) {
    Rational scale(0);
    for (const Real& coefficient : given.coefficients()) {
        const Rational part = given.degree() == 2 ? coefficient.rational().value_or(1) : 1;
        scale = Rational(gcd(scale.get_num(), part.get_num()), lcm(scale.get_den(), part.get_den()));
    }
    return given * Polynomial::constant(Rational((given[given.degree()].sign() == -1 ? -1 : 1) / scale));
}

Result<SolvedEquation> solvePolynomial(const Polynomial& given) {
    if (given.degree() > 2) {
        return fail(tooHardToSolve());
    }
    const Polynomial p = tidied(given);
    const Real discriminant = p.degree() == 2 ? p[1] * p[1] - 4 * p[2] * p[0] : Real(1);
    const std::optional<int> sign = discriminant.sign();
    if (!sign || !p[p.degree()].sign()) {
        return fail(discriminant.hasTooManyRoots() ? tooManyRoots() : cannotBeTold());
    }
    if (p.degree() == 0 || *sign < 0) {
        return SolvedEquation{p, {}};
    }
    if (p.degree() == 1 || *sign == 0) {
        return SolvedEquation{p, {p.degree() == 1 ? -p[0] / p[1] : -p[1] / (2 * p[2])}};
    }
    const Real gap = squareRootOf(discriminant);
    return SolvedEquation{p, {(-p[1] - gap) / (2 * p[2]), (-p[1] + gap) / (2 * p[2])}};
}

} // namespace

Result<std::vector<SolvedEquation>> equationsFor(const Scalar& scalar) {
    std::vector<Polynomial> polynomials;
    if (const Result<void> cleared = clearRadicals(scalar, polynomials); !cleared) {
        return fail(cleared.error());
    }
    std::vector<SolvedEquation> equations;
    for (const Polynomial& polynomial : polynomials) {
        Result<SolvedEquation> solved =
            solvePolynomial(polynomial.degree() > 2 ? polynomial.withoutFactorsOf(scalar.denominator()) : polynomial);
        if (!solved) {
            return fail(solved.error());
        }
        if (std::ranges::find(equations, solved->polynomial, &SolvedEquation::polynomial) == equations.end()) {
            equations.push_back(std::move(*solved));
        }
    }
    return equations;
}

std::string tooHardToSolve() {
    return "this is too hard: the calculator solves only what comes down to a linear or quadratic equation";
}

} // namespace reckoner::vectors
