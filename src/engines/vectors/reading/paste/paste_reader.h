#pragma once

#include "engines/common/job_control.h"
#include "engines/vectors/reading/numbers/reading.h"

#include <string_view>

namespace reckoner::vectors {

/// Reads one vector from UTF-8 text as people type or paste it: a list in any brackets, 3i+4j-2k, what NumPy, MATLAB
/// or R print, a LaTeX matrix, or a spreadsheet's row or column. A refusal gives the line and column.
[[nodiscard]] Result<Reading> readVector(std::string_view text, const ReadOptions& options = {},
                                         const JobControl& control = {});

} // namespace reckoner::vectors
