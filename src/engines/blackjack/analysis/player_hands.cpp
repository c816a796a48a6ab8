#include "engines/blackjack/analysis/player_hands.h"

namespace reckoner::blackjack {

PlayerHands::PlayerHands(const Rules& rules, std::span<const int> start, int mostDraws)
    : HandGraph(totalOf(start, rules.softAces()), rules.softAces(),
                [&](Total total, int draws) {
                    const int cardsBefore = static_cast<int>(start.size()) + draws - 1;
                    return !total.bust() && draws <= mostDraws && !rules.isCharlie(cardsBefore);
                }),
      cardsAtStart_(static_cast<int>(start.size())) {
    batches_.reserve(size() / DealerOdds::kLanes + DealerOdds::kStandings);
    std::array<Batch*, DealerOdds::kStandings> filling{};
    for (int node = 0; node < size(); ++node) {
        const int standing = DealerOdds::standingOf((*this)[node].total);
        Batch*& batch = filling[standing];
        if (batch == nullptr || batch->size == DealerOdds::kLanes) {
            batch = &batches_.emplace_back();
            batch->hands.standing = standing;
        }
        for (int index = 0; index < kTen; ++index) {
            batch->hands.drawn[index][batch->size] = (*this)[node].drawn[index];
        }
        batch->nodes[batch->size++] = static_cast<std::int16_t>(node);
    }
}

} // namespace reckoner::blackjack
