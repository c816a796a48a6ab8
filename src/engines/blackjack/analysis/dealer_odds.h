#pragma once

#include "engines/blackjack/analysis/hand_graph.h"
#include "engines/blackjack/play/rules.h"

namespace reckoner::blackjack {

constexpr int kDealerTotals = kBestTotal - kDealerStandsAt + 1;

/// How the dealer's hand ends. The chances sum to 1.
struct DealerChances {
    /// 17 to 21, naturals apart.
    std::array<double, kDealerTotals> totals{};
    double bust = 0;
    double natural = 0;
};

/// The dealer's chances behind one up card, for many shoes at a time.
///
/// Every order of the same cards is equally likely, so each set of cards on which the dealer still draws is visited
/// once, with the number of orders that reach it. Several shoes go through that list side by side, in SIMD lanes.
class DealerOdds {
public:
    /// A set of cards on which the dealer draws. A *factor* is a row of a table: the copies of some value that are
    /// left once some number of them have been drawn.
    struct Step {
        double orders = 0;
        std::uint16_t parent = 0;
        std::uint8_t draws = 0;
        /// For the card that leads here from the parent.
        std::uint8_t factor = 0;
        /// For the card that would make each final total.
        std::array<std::uint8_t, kDealerTotals> finishers{};
    };

    DealerOdds(const Rules& rules, int up);

    /// The chances for `shoe` less each entry of `removals`. Where the shoe lacks those cards, or enough more for
    /// the dealer to finish, the answer is finite but means nothing.
    std::vector<DealerChances> chances(const Composition& shoe, std::span<const DrawnCards> removals) const;

private:
    /// The hole card that makes a natural, or 0.
    int naturalCard_ = 0;
    /// By rising number of draws.
    std::vector<Step> steps_;
};

} // namespace reckoner::blackjack
