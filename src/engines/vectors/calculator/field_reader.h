#pragma once

#include "engines/common/job_control.h"
#include "engines/vectors/reading/numbers/reading.h"

#include <string_view>

namespace reckoner::vectors {

/// Reads what readVector() does, and also a vector with roots, π or an angle as the calculator would: "1, √3",
/// "u = 5√2 i − 5√2 j", "52∠25°".
[[nodiscard]] Result<Reading> readField(std::string_view text, const ReadOptions& options = {},
                                        const JobControl& control = {});

} // namespace reckoner::vectors
