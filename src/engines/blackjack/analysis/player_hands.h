#pragma once

#include "engines/blackjack/analysis/dealer_odds.h"

namespace reckoner::blackjack {

/// Every hand that a player can draw to from some cards without busting, batched for DealerOdds.
class PlayerHands : public HandGraph {
public:
    struct Batch {
        DealerOdds::Hands hands;
        std::array<std::int16_t, DealerOdds::kLanes> nodes{};
        std::size_t size = 0;
    };

    PlayerHands(const Rules& rules, std::span<const int> start, int mostDraws = kBestTotal);

    int cards(int node) const { return cardsAtStart_ + (*this)[node].draws; }
    std::span<const Batch> batches() const { return batches_; }

private:
    int cardsAtStart_;
    std::vector<Batch> batches_;
};

} // namespace reckoner::blackjack
