#pragma once

#include "engines/vectors/calculator/evaluation/question.h"
#include "engines/vectors/calculator/explanation/formulas.h"
#include "engines/vectors/writing/step.h"

namespace reckoner::vectors {

/// The last step has the verdict's reason.
[[nodiscard]] std::vector<Step> workOutVerdict(const Expression& question, const Posed& posed, bool holds,
                                               const LineNotation& notation);

/// The last step has the solutions as its answer: "k = −6", "y = −2 or y = 2".
[[nodiscard]] std::vector<Step> workOutSolution(const Expression& question, const Posed& posed,
                                                const Solution& solution, const LineNotation& notation);

} // namespace reckoner::vectors
