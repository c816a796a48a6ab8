#include "engines/vectors/calculator/evaluation/evaluator.h"

#include "engines/vectors/calculator/evaluation/operations.h"
#include "engines/vectors/limits.h"

#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

Attempt<Value> valueOfLeaf(const Expression& leaf, const Scope& scope) {
    using enum Expression::Kind;
    switch (leaf.kind) {
    case Defined:
        return scope.definitions[leaf.index].value;
    case Unknown:
        return Value::number(scope.unknown);
    case Origin:
        return Value{.entries = std::vector<Scalar>(leaf.index), .isVector = true, .points = Real(1)};
    case Axis: {
        Value axis{std::vector<Scalar>(leaf.index == 2 ? 3 : 2), true, true};
        axis.entries[leaf.index] = Real(1);
        return axis;
    }
    default:
        return Value::number(leaf.kind == Pi ? Real::pi() : Real(leaf.number));
    }
}

/// A mistake is often a name that was thought to be a vector, or a function.
tl::unexpected<Obstacle> refuseOperation(const Expression& operation, const Obstacle& obstacle) {
    for (const Expression& operand : operation.operands) {
        if (operand.kind == Expression::Kind::Unknown && !obstacle.isBeyondReach) {
            return meaningless(
                fmt::format("{} is not defined, so it is an unknown number; {}", operand.text, obstacle.message),
                operand.column);
        }
    }
    return placedAt(operation.column, obstacle);
}

} // namespace

Scope Scope::where(const std::string& name, const Real& value, const JobControl& control) const {
    Scope known{definitions, value};
    for (Definition& definition : known.definitions) {
        if (definition.unknown == name && definition.value) {
            const Scalar points = definition.value->points;
            Attempt<Evaluated> again = evaluate(*definition.expression, known, control);
            definition.unknown.clear();
            definition.value = again ? Attempt<Value>(std::move(again->value))
                                     : meaningless(fmt::format("has no value for this {}", name));
            if (definition.value) {
                definition.value->points = points;
            }
        }
    }
    return known;
}

Attempt<Evaluated> evaluate(const Expression& expression, const Scope& scope, const JobControl& control) {
    if (control.stopRequested()) {
        return beyondReach(stopped().value().message);
    }
    Evaluated result{&expression};
    std::vector<Value> operands;
    for (const Expression& operand : expression.operands) {
        Attempt<Evaluated> part = evaluate(operand, scope, control);
        if (!part) {
            return part;
        }
        operands.push_back(std::move(part->value));
        result.operands.push_back(std::move(*part));
    }
    Attempt<Value> value = operands.empty() ? valueOfLeaf(expression, scope) : operate(expression, operands);
    if (!value) {
        return refuseOperation(expression, value.error());
    }
    for (const Scalar& entry : value->entries) {
        if (const Attempt<void> within = checkLimits(entry); !within) {
            return placedAt(expression.column, within.error());
        }
    }
    for (std::size_t index = 0; index < operands.size(); ++index) {
        result.operands[index].value = std::move(operands[index]);
    }
    result.value = std::move(*value);
    return result;
}

} // namespace reckoner::vectors
