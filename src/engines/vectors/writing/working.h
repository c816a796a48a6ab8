#pragma once

#include "engines/vectors/writing/notation.h"
#include "engines/vectors/writing/step.h"

namespace reckoner::vectors {

/// Every result, in the order one would work them out. The time taken depends on Notation::mostEntries, not on the
/// length of the vectors.
[[nodiscard]] std::vector<Step> workOut(const Analysis& analysis, const Notation& notation);
[[nodiscard]] std::vector<Step> workOut(const LoneVector& lone, const Notation& notation);

/// The vectors and then all the steps, to copy.
[[nodiscard]] std::string writeWorking(const Analysis& analysis, const Notation& notation, Markup markup);
[[nodiscard]] std::string writeWorking(const LoneVector& lone, const Notation& notation, Markup markup);

} // namespace reckoner::vectors
