#pragma once

#include "engines/blackjack/play/money.h"

#include <array>
#include <ranges>
#include <vector>

namespace reckoner::models {

/// From the smallest up.
inline constexpr std::array<blackjack::Cents, 5> kChips{100, 500, 2'500, 10'000, 50'000};
inline constexpr blackjack::Cents kTableLimit = 10'000 * blackjack::kCentsPerDollar;

/// The fewest chips for an amount, largest first. Odd cents have no chip.
inline std::vector<blackjack::Cents> chipsFor(blackjack::Cents amount, std::size_t most) {
    std::vector<blackjack::Cents> chips;
    for (const blackjack::Cents chip : std::views::reverse(kChips)) {
        for (; amount >= chip && chips.size() < most; amount -= chip) {
            chips.push_back(chip);
        }
    }
    return chips;
}

} // namespace reckoner::models
