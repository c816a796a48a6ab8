#pragma once

#include "engines/blackjack/play/composition.h"

namespace reckoner::blackjack {

/// A shoe as the analysis sees it. Its counts may be fractions, as those of the average shoe at some count are.
struct CardMix {
    std::array<double, kTen> counts{};
    /// How much a draw lowers a count: 1, or 0 in an endless shoe.
    double depletion = 1;

    // NOLINTNEXTLINE(google-explicit-constructor): every shoe is a mix.
    CardMix(const Composition& shoe) : depletion(shoe.endless ? 0 : 1) {
        std::ranges::copy(shoe.counts, counts.begin());
    }

    double& operator[](int value) { return counts[value - 1]; }
    double operator[](int value) const { return counts[value - 1]; }
    double size() const { return std::accumulate(counts.begin(), counts.end(), 0.0); }
    void remove(int value) { (*this)[value] -= depletion; }
};

} // namespace reckoner::blackjack
