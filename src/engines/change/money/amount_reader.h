#pragma once

#include "engines/change/money/currency.h"
#include "engines/common/error.h"

namespace reckoner::change {

/// What a number with no symbol means: dollars or cents.
enum class Unit { Major, Minor };

inline constexpr std::size_t kMaxAmountBytes = 200;

/// Reads money as people write it: "$.32", "32¢", "1.355,90 €", "1'234.50", "12.-", "₹1,23,456".
/// Refuses an ambiguous amount, too many decimals, and another currency's sign.
[[nodiscard]] Result<Money> readAmount(std::string_view text, const Currency& currency, Unit bare = Unit::Major);

} // namespace reckoner::change
