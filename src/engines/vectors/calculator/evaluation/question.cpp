#include "engines/vectors/calculator/evaluation/question.h"

#include "engines/vectors/limits.h"
#include "engines/vectors/reals/functions.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

bool isNotZeroForSure(const Scalar& scalar) {
    return scalar.constant().value_or(0).sign().value_or(0) != 0;
}

/// Parallel vectors have every 2×2 determinant zero. With an entry that is surely not zero, its own are enough.
std::vector<Scalar> parallelConditions(const Value& a, const Value& b) {
    constexpr std::size_t kLongestWithoutPivot = 8;
    const std::size_t size = a.entries.size();
    const auto isZeroVector = [](const Value& vector) { return std::ranges::all_of(vector.entries, &Scalar::isZero); };
    if (isZeroVector(a) || isZeroVector(b)) {
        return {Scalar()};
    }
    std::size_t pivot = 0;
    while (pivot < size && !isNotZeroForSure(a.entries[pivot]) && !isNotZeroForSure(b.entries[pivot])) {
        ++pivot;
    }
    if (pivot == size && size > kLongestWithoutPivot) {
        return {Scalar::tooHard()};
    }
    std::vector<Scalar> conditions;
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = i + 1; j < size; ++j) {
            if (pivot == size || pivot == i || pivot == j) {
                conditions.push_back(determinantOf(a, b, i, j));
            }
        }
    }
    return conditions;
}

Attempt<std::vector<Scalar>> conditionsOf(const Expression& question, Value& a, Value& b) {
    const bool isEquation = question.kind == Expression::Kind::Equals;
    // A bare 0 may stand for the zero vector.
    for (const auto& [zero, other, index] : {std::tuple(&a, &b, 0U), std::tuple(&b, &a, 1U)}) {
        if (isEquation && other->isVector && question.operands[index].kind == Expression::Kind::Number &&
            zero->scalar().isZero()) {
            *zero = other->scaledBy({});
        }
    }
    if (!isEquation || a.isVector || b.isVector) {
        if (const Attempt<void> matched = matchVectors(a, b, isEquation ? "this equation" : question.text); !matched) {
            return tl::unexpected(matched.error());
        }
    }
    if (!isEquation) {
        return question.kind == Expression::Kind::Parallel ? parallelConditions(a, b) : std::vector{dotOf(a, b)};
    }
    std::vector<Scalar> differences;
    for (std::size_t index = 0; index < a.entries.size(); ++index) {
        differences.push_back(a.entries[index] - b.entries[index]);
    }
    return differences;
}

Attempt<std::vector<Evaluated>> evaluateOperands(const Expression& whole, const Scope& scope,
                                                 const JobControl& control) {
    std::vector<Evaluated> operands;
    for (const Expression& operand : whole.operands) {
        Attempt<Evaluated> part = evaluate(operand, scope, control);
        if (!part) {
            return tl::unexpected(part.error());
        }
        operands.push_back(std::move(*part));
    }
    return operands;
}

/// "angle(a, b) = 60°" is a·b = |a||b| cos 60°, and "direction(a) = 60°" is y cos 60° = x sin 60°.
std::optional<Posed> poseAngle(const Expression& call, const Expression& size, const Scope& scope,
                               const JobControl& control) {
    if (call.kind != Expression::Kind::Angle && call.kind != Expression::Kind::Direction) {
        return std::nullopt;
    }
    Attempt<std::vector<Evaluated>> vectors = evaluateOperands(call, scope, control);
    const Attempt<Evaluated> wanted = evaluate(size, scope, control);
    const std::optional<Real> angle =
        wanted && !wanted->value.isVector ? wanted->value.scalar().constant() : std::nullopt;
    if (!vectors || !angle) {
        return std::nullopt;
    }
    Value& a = vectors->front().value;
    Value& b = vectors->back().value;
    const bool isDirection = call.kind == Expression::Kind::Direction;
    if ((a.numbers() && b.numbers()) || !matchVectors(a, b, call.text) || (isDirection && a.entries.size() != 2)) {
        return std::nullopt;
    }
    const Scalar condition = isDirection ? a.entries[1] * cosineOf(*angle) - a.entries[0] * sineOf(*angle)
                                         : dotOf(a, b) - lengthOf(a) * lengthOf(b) * cosineOf(*angle);
    return Posed{std::move(*vectors), {condition}, angle};
}

Attempt<Posed> posePlainly(const Expression& question, const Scope& scope, const JobControl& control) {
    return evaluateOperands(question, scope, control).and_then([&](std::vector<Evaluated> operands) -> Attempt<Posed> {
        Attempt<std::vector<Scalar>> conditions = conditionsOf(question, operands[0].value, operands[1].value);
        if (!conditions) {
            return placedAt(question.column, conditions.error());
        }
        return Posed{std::move(operands), std::move(*conditions)};
    });
}

/// Ascending, each once.
Attempt<std::vector<Real>> distinctRoots(const std::vector<SolvedEquation>& equations) {
    std::vector<Real> roots;
    for (const SolvedEquation& equation : equations) {
        for (const Real& root : equation.roots) {
            if (const Attempt<void> within = checkLimits(root); !within) {
                return tl::unexpected(within.error());
            }
            const auto place =
                std::ranges::find_if(roots, [&](const Real& other) { return (other - root).sign() != -1; });
            if (place == roots.end() || (*place - root).sign() == 1) {
                roots.insert(place, root);
            }
        }
    }
    return roots;
}

/// Any one condition yields all the candidates, so the simplest that can be solved is taken.
Attempt<Solution> solveSimplest(const std::vector<Scalar>& conditions) {
    Attempt<Solution> best = beyondReach(tooHardToSolve());
    const auto effort = [](const std::vector<SolvedEquation>& equations) {
        return std::pair(equations.size(), equations.front().polynomial.degree());
    };
    for (const Scalar& condition : conditions) {
        Result<std::vector<SolvedEquation>> equations = equationsFor(condition);
        if (equations && (!best || effort(*equations) < effort(best->equations))) {
            best = Solution{false, condition, std::move(*equations)};
        } else if (!equations && !best) {
            best = beyondReach(equations.error().message);
        }
    }
    return best;
}

} // namespace

Attempt<Posed> pose(const Expression& question, const Scope& scope, const JobControl& control) {
    std::optional<Posed> ofAngle;
    for (std::size_t side = 0; side < 2 && !ofAngle && question.kind == Expression::Kind::Equals; ++side) {
        ofAngle = poseAngle(question.operands[side], question.operands[1 - side], scope, control);
    }
    Attempt<Posed> posed = ofAngle ? std::move(*ofAngle) : posePlainly(question, scope, control);
    for (std::size_t index = 0; posed && index < posed->conditions.size(); ++index) {
        if (const Attempt<void> within = checkLimits(posed->conditions[index]); !within) {
            return placedAt(question.column, within.error());
        }
    }
    return posed;
}

std::optional<bool> decide(const Posed& posed) {
    if (std::ranges::any_of(posed.conditions, isNotZeroForSure)) {
        return false;
    }
    return std::ranges::all_of(posed.conditions, &Scalar::isZero) ? std::optional(true) : std::nullopt;
}

Attempt<Solution> solve(const Resolved& question, const Posed& posed, const Scope& scope, const JobControl& control) {
    std::vector<Scalar> open = posed.conditions;
    std::erase_if(open, [](const Scalar& condition) { return condition.isZero(); });
    if (open.empty()) {
        return posed.angle && !cosineOf(*posed.angle).isZero() ? beyondReach(tooHardToSolve())
                                                               : Attempt<Solution>(Solution{true});
    }
    Attempt<Solution> solution = solveSimplest(open);
    const Attempt<std::vector<Real>> roots =
        solution.and_then([](const Solution& found) { return distinctRoots(found.equations); });
    if (!roots) {
        return tl::unexpected(roots.error());
    }
    for (const Real& root : *roots) {
        const Attempt<Posed> check = pose(question.expression, scope.where(question.unknown, root, control), control);
        if (!check && check.error().isBeyondReach) {
            return tl::unexpected(check.error());
        }
        // A rounded root of the only condition cannot be checked to the last digit, and need not be.
        const std::optional<bool> holds = check ? decide(*check) : false;
        if (!holds && open.size() > 1) {
            return beyondReach(cannotBeTold());
        }
        (holds.value_or(true) ? solution->values : solution->rejected).push_back(root);
    }
    return solution;
}

} // namespace reckoner::vectors
