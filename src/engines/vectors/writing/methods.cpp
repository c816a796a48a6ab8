#include "engines/vectors/writing/methods.h"

#include <fmt/format.h>

namespace reckoner::vectors::methods {
namespace {

/// Sentences give a vector's name, but not a whole expression.
std::string bothInWords(const Formula& a, const Formula& b) {
    const bool areNamed = a.kind == Formula::Kind::VectorName && b.kind == Formula::Kind::VectorName;
    return areNamed ? fmt::format("{} and {}", a.text, b.text) : "the vectors";
}

std::string quadrantRemark(int x, int y) {
    if (x == 0 || y == 0) {
        return fmt::format("It points along the {} {} axis.", x + y > 0 ? "positive" : "negative", y == 0 ? 'x' : 'y');
    }
    const char* upper = x > 0 ? "first" : "second";
    const char* lower = x > 0 ? "fourth" : "third";
    return fmt::format("It points into the {} quadrant. The angle runs anticlockwise from the positive x axis.",
                       y > 0 ? upper : lower);
}

} // namespace

using namespace formula;

Step dotProduct(const Notation& notation, const Operand& a, const Operand& b, const FormulaAt& product,
                const Formula& result) {
    const Formula products =
        notation.join(a.size, " + ", [&](std::size_t at) { return times(a.entry(at), b.entry(at)); });
    const Formula terms =
        notation.join(a.size, " + ", [&](std::size_t at) { return at == 0 ? product(at) : term(product(at)); });
    return {
        Topic::Dot, "Dot product", asAnswer(result), {chain(joined(a.name, " · ", b.name), {products, terms, result})}};
}

Step crossProduct(const Operand& a, const Operand& b, const Formula& result) {
    const auto cofactor = [&](std::size_t i, std::size_t j, const char* axis) {
        return multiple(minus(times(a.entry(i), b.entry(j)), times(a.entry(j), b.entry(i))), vectorName(axis));
    };
    const Formula determinant =
        of(Formula::Kind::Determinant, {vectorName("i"), vectorName("j"), vectorName("k"), a.entry(0), a.entry(1),
                                        a.entry(2), b.entry(0), b.entry(1), b.entry(2)});
    const Formula expanded = plus(minus(cofactor(1, 2, "i"), cofactor(0, 2, "j")), cofactor(0, 1, "k"));
    return {Topic::Cross,
            "Cross product",
            asAnswer(result),
            {chain(joined(a.name, " × ", b.name), {determinant, expanded, result})}};
}

Equation length(const Notation& notation, const Operand& a, const Formula& square, const Formula& result) {
    const Formula squares = notation.join(a.size, " + ", [&](std::size_t at) { return squared(a.entry(at)); });
    return chain(bars(a.name), {root(squares), root(square), result});
}

Step unitVector(const Notation& notation, const Operand& a, const Formula& size, const Formula& result) {
    const Formula scaled = multiple(fraction(number("1"), size), notation.tuple(a.size, a.entry));
    return {Topic::Unit, "Unit vector", asAnswer(result), {chain(fraction(a.name, bars(a.name)), {scaled, result})}};
}

Step angle(const Formula& a, const Formula& b, const Measures& measures, const Formula& cosine, const Formula& result) {
    return {Topic::Angle,
            "Angle",
            asAnswer(result),
            {chain(row({word("cos"), sign(" "), symbol("θ")}),
                   {fraction(joined(a, " · ", b), multiple(bars(a), bars(b))),
                    fraction(measures.dot, joined(measures.lengthA, " · ", measures.lengthB)), cosine}),
             chain(symbol("θ"), {result})}};
}

Step direction(const Notation& notation, const Real& x, const Real& y, const Angle& result) {
    const Formula size = notation.angle(result);
    Step step{Topic::Direction,
              "Direction",
              asAnswer(size),
              {chain(symbol("θ"), {size})},
              x.sign() && y.sign() ? quadrantRemark(*x.sign(), *y.sign()) : ""};
    if (x.sign().value_or(0) != 0) {
        step.equations.insert(step.equations.begin(),
                              chain(row({word("tan"), sign(" "), symbol("θ")}),
                                    {fraction(notation.number(y), notation.number(x)), notation.number(y / x)}));
    }
    return step;
}

Step projection(const Formula& a, const Formula& b, const Measures& measures, const Formula& factor,
                const Formula& result) {
    const bool areNamed = a.kind == Formula::Kind::VectorName && b.kind == Formula::Kind::VectorName;
    return {Topic::Projection,
            areNamed ? fmt::format("Projection of {} onto {}", a.text, b.text) : "Projection",
            asAnswer(result),
            {chain(multiple(of(Formula::Kind::Subscript, {word("proj"), b}), a),
                   {multiple(fraction(joined(a, " · ", b), squared(bars(b))), b),
                    multiple(fraction(measures.dot, measures.squaredLengthB), b), multiple(factor, b), result})}};
}

Step perpendicular(const Formula& a, const Formula& b, bool holds, bool hasZeroVector) {
    const std::string remark =
        fmt::format("The dot product is {0}zero, so {1} are {0}perpendicular.", holds ? "" : "not ", bothInWords(a, b));
    return {Topic::Perpendicular,
            "Perpendicular",
            holds ? "yes" : "no",
            {},
            hasZeroVector ? "The zero vector counts as perpendicular to every vector." : remark};
}

Step parallel(const Notation& notation, const std::array<Formula, 2>& names, const Vector& a, const Vector& b,
              std::size_t pivot, std::optional<std::size_t> mismatch) {
    const Real ratio = a[pivot].real() / b[pivot].real();
    if (!mismatch) {
        const char* way = ratio.sign() == 1 ? "the same way" : "opposite ways";
        return {Topic::Parallel,
                "Parallel",
                fmt::format("yes, {}", way),
                {chain(names[0], {multiple(notation.number(ratio), names[1])})},
                fmt::format("One is a multiple of the other, so they are parallel and point {}.", way)};
    }
    const Formula m = symbol("m");
    Equation check = chain(times(m, notation.number(b[*mismatch])), {notation.number(ratio * b[*mismatch].real())});
    check.push_back(row({sign(" ≠ "), notation.number(a[*mismatch])}));
    return {Topic::Parallel,
            "Parallel",
            "no",
            {chain(names[0], {multiple(m, names[1])}),
             chain(m, {fraction(notation.number(a[pivot]), notation.number(b[pivot])), notation.number(ratio)}), check},
            fmt::format("Entry {} fixes the multiple m, and entry {} does not fit it, so {} are not parallel.",
                        pivot + 1, *mismatch + 1, bothInWords(names[0], names[1]))};
}

Step parallelToZero() {
    return {Topic::Parallel, "Parallel", "yes", {}, "The zero vector counts as parallel to every vector."};
}

} // namespace reckoner::vectors::methods
