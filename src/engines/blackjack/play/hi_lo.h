#pragma once

#include "engines/blackjack/play/composition.h"

namespace reckoner::blackjack {

/// +1 for two to six, -1 for tens and aces.
constexpr int hiLoTag(int value) {
    if (value == kAce || value == kTen) {
        return -1;
    }
    return value <= 6 ? 1 : 0;
}

struct HiLoCount {
    int running = 0;
    int unseenCards = 0;

    constexpr double decksLeft() const { return static_cast<double>(unseenCards) / kDeckSize; }
    /// The running count per deck not yet seen.
    constexpr double trueCount() const { return unseenCards == 0 ? 0.0 : running / decksLeft(); }
};

/// The tags of whole decks sum to zero, so the cards not yet seen settle the count of those that were.
constexpr HiLoCount hiLoCount(const Composition& unseen) {
    HiLoCount count;
    for (int value = kAce; value <= kTen && !unseen.endless; ++value) {
        count.running -= hiLoTag(value) * unseen[value];
        count.unseenCards += unseen[value];
    }
    return count;
}

} // namespace reckoner::blackjack
