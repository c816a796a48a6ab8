#pragma once

#include <cstddef>

namespace reckoner::chess::limits {

inline constexpr std::size_t kLineBytes = 4'000'000;
/// One game, or one problem of Popeye's input.
inline constexpr std::size_t kEntryBytes = 8'000'000;
inline constexpr std::size_t kOliveBytes = 8'000'000;
inline constexpr std::size_t kOliveEntryBytes = 1'000'000;
inline constexpr std::size_t kAddressBytes = 100'000;
inline constexpr std::size_t kPlies = 20'000;
inline constexpr std::size_t kVariationDepth = 250;
/// PGN tags in one game, or EPD operations on one line.
inline constexpr std::size_t kTags = 500;
inline constexpr std::size_t kTagBytes = 2'000'000;
inline constexpr std::size_t kMoveBytes = 40;
inline constexpr int kIntendedSolutions = 1'000;
/// Lines in a row that are none of the formats.
inline constexpr std::size_t kStrayLines = 1'000;

} // namespace reckoner::chess::limits
