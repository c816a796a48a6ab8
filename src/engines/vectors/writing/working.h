#pragma once

#include "engines/vectors/writing/notation.h"

namespace reckoner::vectors {

enum class Topic { Product, Dot, Perpendicular, Sum, Difference, Lengths, Angle, Parallel, Projection, Cross };

/// One result with its reason.
struct Step {
    Topic topic;
    /// "Dot product"
    std::string title;
    /// The result alone, such as "32" or "no".
    std::string answer;
    /// Equations, each a left side followed by what it equals in turn: {"a · b", "= 1·4 + 2·5", "= 14"}.
    std::vector<std::vector<std::string>> equations;
    /// A sentence of plain text that draws the conclusion; may be empty.
    std::string remark;
};

/// Every result, in the order one would work them out. The time taken depends on Notation::mostEntries, not on the
/// length of the vectors.
[[nodiscard]] std::vector<Step> workOut(const Analysis& analysis, const Notation& notation);

/// The vectors and all the steps, to copy: plain text, or LaTeX that needs only amsmath.
[[nodiscard]] std::string writeWorking(const Analysis& analysis, const Notation& notation);

} // namespace reckoner::vectors
