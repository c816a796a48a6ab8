#pragma once

#include "engines/blackjack/play/card.h"

#include <array>
#include <unordered_map>

namespace reckoner::blackjack {

/// How many cards of each value have been drawn, from the ace up. No count reaches 64.
using DrawnCards = std::array<std::uint8_t, kTen>;

/// Numbers the distinct sets of drawn cards, in the order they are first met.
class CardSets {
public:
    int indexOf(const DrawnCards& cards) {
        std::uint64_t key = 0;
        for (const std::uint8_t count : cards) {
            key = key * 64 + count;
        }
        const auto [entry, isNew] = indices_.try_emplace(key, static_cast<int>(sets_.size()));
        if (isNew) {
            sets_.push_back(cards);
        }
        return entry->second;
    }

    std::span<const DrawnCards> all() const { return sets_; }

private:
    std::vector<DrawnCards> sets_;
    std::unordered_map<std::uint64_t, int> indices_;
};

} // namespace reckoner::blackjack
