#include "engines/vectors/calculator/explanation/formulas.h"

#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

/// "k", "−3k", "(1 + √2)k"
Formula termWith(const Notation& notation, const Real& coefficient, Formula factor) {
    const bool isNegative = coefficient.terms().size() < 2 && coefficient.sign() == -1;
    const Real size = isNegative ? -coefficient : coefficient;
    Formula term = size == 1 ? std::move(factor) : formula::multiple(notation.number(size), std::move(factor));
    return isNegative ? formula::negative(std::move(term)) : term;
}

Formula layOutLeaf(const Evaluated& node, const Notation& notation) {
    const Expression& leaf = *node.syntax;
    if (leaf.kind == Expression::Kind::Number) {
        Notation asTyped = notation;
        asTyped.fractions = !isDigit(leaf.text.back());
        return asTyped.number(Real(leaf.number));
    }
    return node.value.isVector && !node.value.isPoint()
               ? formula::vectorName(leaf.text)
               : formula::symbol(leaf.kind == Expression::Kind::Pi ? "π" : leaf.text);
}

Formula layOutProduct(const Evaluated& node, Formula a, Formula b) {
    const Evaluated& right = node.operands[1];
    if (node.syntax->text.empty() || right.value.isVector) {
        return formula::multiple(std::move(a), std::move(b));
    }
    return formula::times(std::move(a), std::move(b));
}

Formula layOutOperation(const Evaluated& node, std::vector<Formula> parts) {
    using namespace formula;
    using enum Expression::Kind;
    Formula& a = parts.front();
    Formula& b = parts.back();
    switch (node.kind()) {
    case List:
        return list(std::move(parts));
    case Displacement:
        return vectorName(node.syntax->text);
    case Negate:
        return negative(std::move(a));
    case Add:
        return plus(std::move(a), std::move(b));
    case Subtract:
        return minus(std::move(a), std::move(b));
    case Multiply:
        return layOutProduct(node, std::move(a), std::move(b));
    case Divide:
        return fraction(std::move(a), std::move(b));
    case Power:
        return power(std::move(a), std::move(b));
    case Degrees:
        return degrees(std::move(a));
    case Root:
        return root(std::move(a));
    case Length:
        return bars(std::move(a));
    case Dot:
    case Cross:
        return joined(std::move(a), node.kind() == Dot ? " · " : " × ", std::move(b));
    case Polar:
        return joined(std::move(a), " ∠ ", std::move(b));
    default:
        return call(lowercase(node.syntax->text), std::move(parts));
    }
}

} // namespace

Formula LineNotation::polynomial(const Polynomial& value) const {
    const Formula name = formula::symbol(unknown);
    std::vector<Formula> terms;
    for (std::size_t power = value.degree(); power > 0; --power) {
        if (!value[power].isZero()) {
            terms.push_back(termWith(numbers, value[power],
                                     power == 1 ? name : formula::power(name, formula::number(std::to_string(power)))));
        }
    }
    if (!value[0].isZero()) {
        terms.push_back(numbers.number(value[0]));
    }
    return formula::signedSum(std::move(terms));
}

Formula LineNotation::scalar(const Scalar& value) const {
    std::vector<Formula> terms;
    for (const Scalar::Part& part : value.parts()) {
        std::optional<Formula> radicals;
        for (const Scalar::Radical& radical : part.radicals) {
            const Formula one = radical.isAbsolute ? formula::bars(polynomial(radical.inside))
                                                   : formula::root(polynomial(radical.inside));
            radicals = radicals ? formula::multiple(*radicals, one) : one;
        }
        if (!radicals) {
            terms.push_back(polynomial(part.coefficient));
        } else {
            terms.push_back(part.coefficient.degree() == 0
                                ? termWith(numbers, part.coefficient[0], *radicals)
                                : formula::multiple(polynomial(part.coefficient), *radicals));
        }
    }
    Formula sum = formula::signedSum(std::move(terms));
    return value.denominator().degree() == 0 || value.isZero()
               ? sum
               : formula::fraction(std::move(sum), polynomial(value.denominator()));
}

Formula LineNotation::value(const Value& whole) const {
    if (const std::optional<Real> angle = whole.isAngle ? whole.scalar().constant() : std::nullopt) {
        return numbers.degrees({0, *angle});
    }
    return whole.isVector
               ? numbers.tuple(whole.entries.size(), [&](std::size_t index) { return scalar(whole.entries[index]); })
               : scalar(whole.scalar());
}

Formula LineNotation::result(const Value& whole) const {
    const std::optional<Real> constant = whole.isVector ? std::nullopt : whole.scalar().constant();
    if (!constant) {
        return value(whole);
    }
    return whole.isAngle ? numbers.angle({0, *constant}) : numbers.numberAndDecimal(*constant);
}

Formula LineNotation::written(const Evaluated& node) const {
    std::vector<Formula> parts;
    for (const Evaluated& operand : node.operands) {
        parts.push_back(written(operand));
    }
    return parts.empty() ? layOutLeaf(node, numbers) : layOutOperation(node, std::move(parts));
}

Formula LineNotation::substituted(const Evaluated& node) const {
    const bool isNumeral = node.kind() == Expression::Kind::Number;
    if (isNumeral || !isArithmetic(node)) {
        return isNumeral ? written(node) : value(node.value);
    }
    std::vector<Formula> parts;
    for (const Evaluated& operand : node.operands) {
        parts.push_back(operand.value.isVector && isLiteral(operand) && operand.value.canGrow ? value(operand.value)
                                                                                              : substituted(operand));
    }
    return layOutOperation(node, std::move(parts));
}

bool isLiteral(const Evaluated& node) {
    const bool isPlain = node.operands.empty() ? node.kind() != Expression::Kind::Defined
                                               : node.kind() == Expression::Kind::List || isArithmetic(node);
    return isPlain && std::ranges::all_of(node.operands, isLiteral);
}

bool isArithmetic(const Evaluated& node) {
    const bool isProduct = node.kind() == Expression::Kind::Dot || node.kind() == Expression::Kind::Cross;
    return node.syntax->isArithmetic() ||
           (isProduct && !(node.operands[0].value.isVector && node.operands[1].value.isVector));
}

std::vector<Summand> summandsOf(const Evaluated& node) {
    if (node.kind() != Expression::Kind::Add && node.kind() != Expression::Kind::Subtract) {
        return {{&node}};
    }
    std::vector<Summand> summands = summandsOf(node.operands[0]);
    summands.push_back({&node.operands[1], node.kind() == Expression::Kind::Subtract});
    return summands;
}

} // namespace reckoner::vectors
