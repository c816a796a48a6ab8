#pragma once

#include "engines/blackjack/play/card.h"

namespace reckoner::blackjack {

constexpr int kBestTotal = 21;
constexpr int kDealerStandsAt = 17;

/// What a hand counts.
struct Total {
    int points = 0;
    /// An ace counts 11 and could still count 1.
    bool soft = false;

    constexpr bool bust() const { return points > kBestTotal; }

    /// With one more card. Without `softAces` an ace is always 11.
    constexpr Total plus(int value, bool softAces) const {
        if (!softAces) {
            return {points + (value == kAce ? 11 : value), false};
        }
        const int hard = points - (soft ? 10 : 0) + value;
        const bool raised = (soft || value == kAce) && hard + 10 <= kBestTotal;
        return {raised ? hard + 10 : hard, raised};
    }

    bool operator==(const Total&) const = default;
};

constexpr Total totalOf(std::span<const int> values, bool softAces) {
    Total total;
    for (const int value : values) {
        total = total.plus(value, softAces);
    }
    return total;
}

constexpr Total totalOf(std::span<const Card> cards, bool softAces) {
    Total total;
    for (const Card card : cards) {
        total = total.plus(card.value(), softAces);
    }
    return total;
}

} // namespace reckoner::blackjack
