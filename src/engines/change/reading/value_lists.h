#pragma once

#include "engines/change/money/pieces.h"
#include "engines/common/error.h"

#include <string_view>

namespace reckoner::change {

inline constexpr std::size_t kMaxListBytes = 2'000;

/// "1, 3, 4": values in minor units, in any order.
[[nodiscard]] Result<Values> readValues(std::string_view text);
/// Smallest first.
[[nodiscard]] std::string writeValues(const Values& values);
/// "25:1, 10:3": how many there are of each value.
[[nodiscard]] Result<Pieces> readStock(std::string_view text);

} // namespace reckoner::change
