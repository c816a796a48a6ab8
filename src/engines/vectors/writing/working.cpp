#include "engines/vectors/writing/working.h"

#include "engines/vectors/writing/methods.h"

#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

methods::Operand operandOf(const std::string& name, const Vector& entries, const Notation& notation) {
    return {formula::vectorName(name), entries.size(),
            [&](std::size_t index) { return notation.number(entries[index]); }};
}

std::string lengthAnswer(const std::string& name, const Formula& length) {
    return fmt::format("|{}| {} {}", name, length.isRounded ? "≈" : "=", asText(length));
}

class PairWorker {
public:
    PairWorker(const Analysis& analysis, const Notation& notation)
        : analysis_(analysis), n_(notation), a_(operandOf(analysis.names[0], analysis.a, notation)),
          b_(operandOf(analysis.names[1], analysis.b, notation)),
          measures_{n_.number(analysis.dot), n_.number(analysis.lengthA), n_.number(analysis.lengthB),
                    n_.number(analysis.squaredLengthB)} {}

    [[nodiscard]] std::vector<Step> steps() const {
        std::vector<Step> steps{
            entrywise({Topic::Product, "Elementwise product"}, " ⊙ ", formula::times, Series::Product),
            methods::dotProduct(n_, a_, b_, entriesOf(Series::Product), measures_.dot),
            methods::perpendicular(a_.name, b_.name, analysis_.perpendicular, !analysis_.angle),
            entrywise({Topic::Sum, "Sum"}, " + ", formula::plus, Series::Sum),
            entrywise({Topic::Difference, "Difference"}, " − ", formula::minus, Series::Difference),
            lengths(),
            angle(),
            analysis_.angle ? methods::parallel(n_, {a_.name, b_.name}, analysis_.a, analysis_.b, analysis_.pivot,
                                                analysis_.mismatch)
                            : methods::parallelToZero(),
            projection(),
        };
        if (analysis_.cross) {
            steps.push_back(methods::crossProduct(a_, b_, n_.vector(*analysis_.cross)));
        }
        return steps;
    }

private:
    [[nodiscard]] FormulaAt entriesOf(Series series) const {
        return [this, series](std::size_t index) { return n_.number(analysis_.entry(series, index)); };
    }

    [[nodiscard]] Step entrywise(Step step, const char* sign, Formula (*combine)(Formula, Formula),
                                 Series series) const {
        const Formula undone =
            n_.tuple(a_.size, [&](std::size_t index) { return combine(a_.entry(index), b_.entry(index)); });
        const Formula result = n_.tuple(a_.size, entriesOf(series));
        step.answer = asAnswer(result);
        step.equations = {chain(formula::joined(a_.name, sign, b_.name), {undone, result})};
        return step;
    }

    [[nodiscard]] Step lengths() const {
        const Formula first = n_.numberAndDecimal(analysis_.lengthA);
        const Formula second = n_.numberAndDecimal(analysis_.lengthB);
        return {Topic::Lengths,
                "Lengths",
                lengthAnswer(a_.name.text, first) + "\n" + lengthAnswer(b_.name.text, second),
                {methods::length(n_, a_, n_.number(analysis_.squaredLengthA), first),
                 methods::length(n_, b_, measures_.squaredLengthB, second)}};
    }

    [[nodiscard]] Step angle() const {
        if (!analysis_.angle) {
            return {
                Topic::Angle, "Angle", "undefined", {}, "The zero vector has no direction, so the angle is undefined."};
        }
        const Real cosine = analysis_.dot / (analysis_.lengthA * analysis_.lengthB);
        return methods::angle(a_.name, b_.name, measures_, n_.numberAndDecimal(cosine), n_.angle(*analysis_.angle));
    }

    [[nodiscard]] Step projection() const {
        if (!analysis_.projectionFactor) {
            return {Topic::Projection,
                    fmt::format("Projection of {} onto {}", a_.name.text, b_.name.text),
                    "undefined",
                    {},
                    "There is no projection onto the zero vector."};
        }
        return methods::projection(a_.name, b_.name, measures_, n_.number(*analysis_.projectionFactor),
                                   n_.tuple(a_.size, entriesOf(Series::Projection)));
    }

    const Analysis& analysis_;
    const Notation& n_;
    methods::Operand a_;
    methods::Operand b_;
    methods::Measures measures_;
};

Step directionAngles(const LoneVector& lone, const Notation& notation) {
    Step step{Topic::Direction, "Direction angles"};
    step.remark = "These are its angles with the positive x, y and z axes.";
    for (std::size_t axis = 0; axis < lone.axisAngles.size(); ++axis) {
        const Formula name = formula::symbol(std::array{"α", "β", "γ"}.at(axis));
        const Formula size = notation.degrees(lone.axisAngles[axis]);
        step.answer +=
            fmt::format("{}{} {} {}", axis == 0 ? "" : "\n", name.text, size.isRounded ? "≈" : "=", asText(size));
        step.equations.push_back(
            chain(formula::row({formula::word("cos"), formula::sign(" "), name}),
                  {formula::fraction(notation.number(lone.entries[axis]), notation.number(lone.length))}));
        step.equations.push_back(chain(name, {notation.angle(lone.axisAngles[axis])}));
    }
    return step;
}

Equation given(const std::string& name, const Vector& entries, const Notation& notation) {
    return chain(formula::vectorName(name), {notation.vector(entries)});
}

} // namespace

std::vector<Step> workOut(const Analysis& analysis, const Notation& notation) {
    return PairWorker(analysis, notation).steps();
}

std::vector<Step> workOut(const LoneVector& lone, const Notation& notation) {
    const methods::Operand vector = operandOf(lone.name, lone.entries, notation);
    const Formula length = notation.numberAndDecimal(lone.length);
    std::vector<Step> steps{{Topic::Lengths,
                             "Length",
                             lengthAnswer(lone.name, length),
                             {methods::length(notation, vector, notation.number(lone.squaredLength), length)}}};
    if (!lone.unitFactor) {
        steps[0].remark = "The zero vector has no direction and no unit vector.";
        return steps;
    }
    if (lone.direction) {
        steps.push_back(methods::direction(notation, lone.entries[0].real(), lone.entries[1].real(), *lone.direction));
    } else if (lone.axisAngles.size() == 3) {
        steps.push_back(directionAngles(lone, notation));
    }
    const auto unitEntry = [&](std::size_t index) { return notation.number(*lone.unitFactor * lone.entries[index]); };
    steps.push_back(
        methods::unitVector(notation, vector, notation.number(lone.length), notation.tuple(vector.size, unitEntry)));
    return steps;
}

std::string writeWorking(const Analysis& analysis, const Notation& notation, Markup markup) {
    std::vector<Step> steps = workOut(analysis, notation);
    steps.insert(steps.begin(), Step{Topic::Other,
                                     "Vectors",
                                     {},
                                     {given(analysis.names[0], analysis.a, notation),
                                      given(analysis.names[1], analysis.b, notation)}});
    return writeSteps(steps, markup);
}

std::string writeWorking(const LoneVector& lone, const Notation& notation, Markup markup) {
    std::vector<Step> steps = workOut(lone, notation);
    steps.insert(steps.begin(), Step{Topic::Other, "Vector", {}, {given(lone.name, lone.entries, notation)}});
    return writeSteps(steps, markup);
}

} // namespace reckoner::vectors
