#pragma once

#include "engines/vectors/calculator/algebra/solver.h"
#include "engines/vectors/calculator/evaluation/evaluator.h"

namespace reckoner::vectors {

/// A question, as numbers that are all zero exactly when it holds.
struct Posed {
    /// Its two sides or two vectors. For an angle that depends on the unknown, the vectors inside it.
    std::vector<Evaluated> operands;
    std::vector<Scalar> conditions;
    /// What that angle is to be.
    std::optional<Real> angle = {};
};

/// A refusal gives the column.
[[nodiscard]] Attempt<Posed> pose(const Expression& question, const Scope& scope, const JobControl& control);

/// For a question with no unknown. Nothing when only rounding could say.
[[nodiscard]] std::optional<bool> decide(const Posed& posed);

struct Solution {
    /// Whatever the unknown is, wherever the question has a meaning.
    bool alwaysHolds = false;
    /// The condition that was solved, and what it came down to.
    Scalar condition = {};
    std::vector<SolvedEquation> equations = {};
    /// Both ascend. The others are roots of the equations that do not answer the question.
    std::vector<Real> values = {};
    std::vector<Real> rejected = {};
};

[[nodiscard]] Attempt<Solution> solve(const Resolved& question, const Posed& posed, const Scope& scope,
                                      const JobControl& control);

} // namespace reckoner::vectors
