#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace reckoner::chess {

/// What a file holds beyond the one bare position or game that the writers give, and so would lose by being saved over.
enum class Surplus : std::uint8_t { None, OtherEntries, UnreadMoves, Annotations };

/// How much of a file's beginning surplusOf() needs.
inline constexpr std::size_t kSurplusSampleBytes = 256'000;

/// Text that is not chess has none.
Surplus surplusOf(std::string_view bytes);

} // namespace reckoner::chess
