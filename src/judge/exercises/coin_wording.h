#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace reckoner::judge {

/// Pennies, nickels, dimes and quarters.
using CoinCounts = std::array<std::int64_t, 4>;

CoinCounts fewestCoins(int cents);

/// Whether an output gives these counts, in any one way of wording: before or after the coins' names or values, in a
/// table under their names, or as four bare numbers. A coin of which there is none need not be named.
bool namesCoins(std::string_view output, const CoinCounts& counts);

} // namespace reckoner::judge
