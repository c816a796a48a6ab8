#pragma once

#include "engines/vectors/calculator/explanation/formulas.h"
#include "engines/vectors/writing/methods.h"

namespace reckoner::vectors {

/// Gathers the steps of expressions, from the inside out. A step that is there already is not added again.
class ExpressionWorking {
public:
    explicit ExpressionWorking(const LineNotation& notation) : n_(notation) {}

    /// A whole line, which gets a step however plain it is. `name` is what it defines, if anything.
    void addLine(const Evaluated& node, const std::optional<Formula>& name);
    /// Something inside a line or a question.
    void addPart(const Evaluated& node);
    void addDot(const Evaluated& a, const Evaluated& b);
    void addLength(const Evaluated& vector);
    void add(Step step, std::string_view method = {});

    [[nodiscard]] std::vector<Step> take() { return std::move(steps_); }

private:
    [[nodiscard]] methods::Operand operandOf(const Evaluated& vector) const;
    [[nodiscard]] methods::Measures measuresOf(const Value& a, const Value& b) const;
    [[nodiscard]] std::optional<Formula> entryByEntry(const Evaluated& node) const;

    /// The steps inside some arithmetic, which itself is all one step.
    void addInner(const Evaluated& node);
    void addArithmetic(const Evaluated& node, const std::optional<Formula>& name);
    void addFunction(const Evaluated& node);
    void addAngle(const Evaluated& node);
    void addProjection(const Evaluated& node);
    void addPolar(const Evaluated& node);

    const LineNotation& n_;
    std::vector<Step> steps_;
};

} // namespace reckoner::vectors
