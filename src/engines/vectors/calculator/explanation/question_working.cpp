#include "engines/vectors/calculator/explanation/question_working.h"

#include "engines/common/text.h"
#include "engines/vectors/calculator/explanation/expression_working.h"
#include "engines/vectors/reals/functions.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

Equation relation(Formula left, const char* sign, Formula right) {
    return {std::move(left), formula::row({formula::sign(sign), std::move(right)})};
}

Equation equalsZero(Formula left) {
    const char* sign = left.isRounded ? " ≈ " : " = ";
    return relation(std::move(left), sign, formula::number("0"));
}

bool isZeroVector(const Value& vector) {
    return std::ranges::all_of(vector.entries, &Scalar::isZero);
}

Step parallelVerdict(const Posed& posed, bool holds, const LineNotation& n) {
    const Value& a = posed.operands[0].value;
    const Value& b = posed.operands[1].value;
    const auto isNotZero = [](const Scalar& scalar) { return scalar.constant().value_or(0).sign().value_or(0) != 0; };
    const auto pivot = static_cast<std::size_t>(std::ranges::find_if(b.entries, isNotZero) - b.entries.begin());
    if (isZeroVector(a) || isZeroVector(b)) {
        return methods::parallelToZero();
    }
    std::optional<std::size_t> mismatch;
    for (std::size_t index = 0; index < a.entries.size() && pivot < b.entries.size() && !mismatch; ++index) {
        mismatch = index != pivot && isNotZero(determinantOf(a, b, index, pivot)) ? std::optional(index) : std::nullopt;
    }
    if (pivot == b.entries.size() || holds == mismatch.has_value()) {
        return {Topic::Parallel,
                "Parallel",
                holds ? "yes" : "no",
                {},
                "Parallel vectors have their entries in proportion."};
    }
    return methods::parallel(n.numbers, {n.written(posed.operands[0]), n.written(posed.operands[1])},
                             a.numbers().value(), b.numbers().value(), pivot, mismatch);
}

/// What the question asks of the unknown, before any solving.
Step statement(const Expression& question, const Posed& posed, const Solution& solution, const LineNotation& n) {
    using namespace formula;
    const Value& a = posed.operands.front().value;
    const Value& b = posed.operands.back().value;
    Step step{Topic::Other, "The equation"};
    if (posed.angle && posed.operands.size() == 2) {
        const Formula cosine = call("cos", {n.numbers.degrees({0, *posed.angle})});
        step.equations = {relation(n.scalar(dotOf(a, b)), " = ",
                                   multiple(multiple(n.scalar(lengthOf(a)), n.scalar(lengthOf(b))), cosine))};
        step.remark = "The dot product is the product of the lengths and the cosine.";
    } else if (posed.angle) {
        const Formula angle = n.numbers.degrees({0, *posed.angle});
        step.equations = {relation(multiple(n.scalar(a.entries[1]), call("cos", {angle})), " = ",
                                   multiple(n.scalar(a.entries[0]), call("sin", {angle})))};
        step.remark = "The entries must be in the ratio of the cosine to the sine.";
    } else if (question.kind == Expression::Kind::Perpendicular) {
        step.equations = {equalsZero(n.scalar(solution.condition))};
        step.remark = "Perpendicular vectors have a dot product of zero.";
    } else if (question.kind == Expression::Kind::Parallel) {
        step.equations = {relation(n.value(a), " = ", multiple(symbol(n.unknown == "m" ? "n" : "m"), n.value(b))),
                          equalsZero(n.scalar(solution.condition))};
        step.remark =
            "One is a multiple of the other, so their entries are in proportion. Cross-multiply a pair of them.";
    } else {
        step.equations = {relation(n.value(a), " = ", n.value(b))};
        step.remark = a.isVector ? "Equal vectors agree in every entry." : "";
    }
    return step;
}

void appendSolving(Step& step, const SolvedEquation& equation, const LineNotation& n) {
    using namespace formula;
    const Polynomial& p = equation.polynomial;
    const auto coefficient = [&](std::size_t power) { return n.numbers.number(p[power]); };
    const Formula name = symbol(n.unknown);
    step.equations.push_back(equalsZero(n.polynomial(p)));
    if (p == Polynomial({0, 1})) {
        return;
    }
    if (p.degree() == 1) {
        step.equations.push_back(p[1] == 1 ? chain(name, {n.numbers.number(equation.roots[0])})
                                           : chain(name, {fraction(n.numbers.number(-p[0]), coefficient(1)),
                                                          n.numbers.number(equation.roots[0])}));
    } else if (p[1].isZero()) {
        step.equations.push_back(chain(squared(name), {n.numbers.number(-p[0] / p[2])}));
    } else {
        const auto quadratic = [&](const Formula& discriminant, const Formula& below) {
            return fraction(row({n.numbers.number(-p[1]), sign(" ± "), root(discriminant)}), below);
        };
        const Formula product = row({number("4"), sign("·"), times(coefficient(2), coefficient(0))});
        step.equations.push_back(
            chain(name, {quadratic(minus(squared(coefficient(1)), product), times(number("2"), coefficient(2))),
                         quadratic(n.numbers.number(p[1] * p[1] - 4 * p[2] * p[0]), n.numbers.number(2 * p[2]))}));
    }
}

Step solving(const Solution& solution, const LineNotation& n) {
    Step step{Topic::Other, "Solve for " + n.unknown};
    for (const SolvedEquation& equation : solution.equations) {
        if (equation.polynomial.degree() > 0) {
            appendSolving(step, equation, n);
        }
    }
    bool hasRoot = false;
    bool hasBars = false;
    for (const Scalar::Part& part : solution.condition.parts()) {
        for (const Scalar::Radical& radical : part.radicals) {
            (radical.isAbsolute ? hasBars : hasRoot) = true;
        }
    }
    if (hasRoot || hasBars) {
        step.remark = hasRoot ? "Squaring clears the roots, so each value must then be checked."
                              : "What is between the bars may have either sign.";
    }
    return step;
}

std::string valuesInWords(const std::vector<Real>& values, const LineNotation& n, std::string_view conjunction) {
    std::vector<std::string> items;
    for (const Real& value : values) {
        const Formula written = n.numbers.number(value);
        items.push_back(fmt::format("{} {} {}", n.unknown, written.isRounded ? "≈" : "=", asText(written)));
    }
    return listed(items, conjunction);
}

Step conclusion(const Expression& question, const Solution& solution, const LineNotation& n) {
    const char* claim = "the two sides equal";
    if (question.kind != Expression::Kind::Equals) {
        claim = question.kind == Expression::Kind::Parallel ? "the vectors parallel" : "the vectors perpendicular";
    }
    if (solution.alwaysHolds) {
        return {Topic::Other,
                "Answer",
                "Every " + n.unknown,
                {},
                fmt::format("Every {} for which the line has a meaning makes {}.", n.unknown, claim)};
    }
    Step step{Topic::Other, "Answer",
              solution.values.empty() ? "No solution" : valuesInWords(solution.values, n, "or")};
    for (const Real& value : solution.values) {
        step.equations.push_back(chain(formula::symbol(n.unknown), {n.numbers.numberAndDecimal(value)}));
    }
    if (solution.values.empty()) {
        step.remark = fmt::format("No real {} makes {}.", n.unknown, claim);
    } else {
        step.remark = fmt::format(
            "{} {}.", solution.values.size() == 1 ? "Only this value makes" : "Only these values make", claim);
    }
    if (!solution.rejected.empty()) {
        step.remark += fmt::format(" The check rules out {}.", valuesInWords(solution.rejected, n, "and"));
    }
    return step;
}

void addOperands(ExpressionWorking& working, const Expression& question, const Posed& posed) {
    for (const Evaluated& operand : posed.operands) {
        working.addPart(operand);
    }
    if (question.kind == Expression::Kind::Perpendicular || (posed.angle && posed.operands.size() == 2)) {
        working.addDot(posed.operands[0], posed.operands[1]);
    }
}

} // namespace

std::vector<Step> workOutVerdict(const Expression& question, const Posed& posed, bool holds,
                                 const LineNotation& notation) {
    ExpressionWorking working(notation);
    addOperands(working, question, posed);
    const Evaluated& a = posed.operands[0];
    const Evaluated& b = posed.operands[1];
    if (question.kind == Expression::Kind::Perpendicular) {
        working.add(methods::perpendicular(notation.written(a), notation.written(b), holds,
                                           isZeroVector(a.value) || isZeroVector(b.value)));
    } else if (question.kind == Expression::Kind::Parallel) {
        working.add(parallelVerdict(posed, holds, notation));
    } else {
        working.add({Topic::Other,
                     "Compare",
                     holds ? "yes" : "no",
                     {relation(notation.value(a.value), holds ? " = " : " ≠ ", notation.value(b.value))},
                     holds ? "The two sides are exactly equal." : "The two sides differ."});
    }
    return working.take();
}

std::vector<Step> workOutSolution(const Expression& question, const Posed& posed, const Solution& solution,
                                  const LineNotation& notation) {
    ExpressionWorking working(notation);
    addOperands(working, question, posed);
    working.add(statement(question, posed, solution, notation));
    if (Step step = solving(solution, notation); !step.equations.empty()) {
        working.add(std::move(step));
    }
    std::vector<Step> steps = working.take();
    steps.push_back(conclusion(question, solution, notation));
    return steps;
}

} // namespace reckoner::vectors
