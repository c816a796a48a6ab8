#pragma once

#include "engines/blackjack/play/round.h"

#include <array>

namespace reckoner::judge {

/// Counts the cards that a program deals, to see whether they can have come from a fair, endless shoe.
class CardTally {
public:
    void add(const blackjack::Round& round);

    /// What is wrong with the odds, or an empty string. Only overwhelming evidence counts: a fair program is
    /// accused far less than once in a billion games.
    std::string complaint() const;

    /// How often each number of points came up.
    using Counts = std::array<double, 23>;

private:
    struct Draws {
        Counts counts{};
        int followers = 0; ///< Cards that came after another to the same hand.
        int repeats = 0;   ///< Those of them that were worth the same.

        void add(int points, int previous);
    };

    int rounds_ = 0;
    Draws upCards_;
    Draws openings_;
    Draws playerDraws_;
    Draws dealerDraws_;
};

} // namespace reckoner::judge
