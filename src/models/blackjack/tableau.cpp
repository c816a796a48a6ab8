#include "models/blackjack/tableau.h"

namespace reckoner::models {
namespace {

void layEvent(Tableau& tableau, const blackjack::Event& event, int id) {
    using Kind = blackjack::Event::Kind;
    tableau.active = -1;
    switch (event.kind) {
    case Kind::PlayerCard:
        tableau.hands[event.hand].cards.push_back({id, event.card});
        tableau.active = event.hand;
        break;
    case Kind::DealerCard:
    case Kind::HoleCard:
        tableau.dealer.cards.push_back({id, event.card, event.kind == Kind::DealerCard});
        break;
    case Kind::Reveal:
        tableau.dealer.cards[1].faceUp = true;
        break;
    case Kind::Split: {
        LaidHand second;
        second.cards = {tableau.hands[event.hand].cards.back()};
        tableau.hands[event.hand].cards.pop_back();
        tableau.hands.insert(tableau.hands.begin() + event.hand + 1, second);
        tableau.active = event.hand;
        break;
    }
    }
}

void countFaceUp(LaidHand& hand, bool softAces) {
    for (const LaidCard& laid : hand.cards) {
        hand.total = laid.faceUp ? hand.total.plus(laid.card.value(), softAces) : hand.total;
    }
    hand.result = hand.total.bust() ? blackjack::HandResult::Bust : blackjack::HandResult::Pending;
}

} // namespace

int Tableau::stepCount(const blackjack::Round& round) {
    return static_cast<int>(round.events().size() + (round.finished() ? round.hands().size() : 0));
}

Tableau Tableau::of(const blackjack::Round& round, int steps) {
    Tableau tableau = ofBet(round.bet());
    const int events = std::min(steps, static_cast<int>(round.events().size()));
    for (int index = 0; index < events; ++index) {
        layEvent(tableau, round.events()[index], index);
    }
    countFaceUp(tableau.dealer, round.rules().softAces());
    for (int index = 0; index < std::ssize(tableau.hands); ++index) {
        LaidHand& laid = tableau.hands[index];
        const blackjack::Hand& hand = round.hands()[index];
        countFaceUp(laid, round.rules().softAces());
        // A double shows when its card comes.
        laid.stake = laid.cards.size() > 2 ? hand.stake : round.bet();
        if (hand.doubled && laid.cards.size() > 2) {
            laid.cards.back().sideways = true;
        }
        if (index < steps - events) {
            laid.result = hand.result;
            laid.net = hand.net;
        }
    }
    tableau.insurance = round.insurance();
    if (steps >= stepCount(round)) {
        tableau.settled = round.finished();
        tableau.active = round.finished() ? -1 : round.activeIndex();
    } else if (steps > events) {
        tableau.active = -1;
    }
    return tableau;
}

Tableau Tableau::ofBet(blackjack::Cents bet) {
    Tableau tableau;
    tableau.bet = bet;
    tableau.hands.emplace_back().stake = bet;
    return tableau;
}

Tableau Tableau::ofCards(std::span<const blackjack::Card> dealers, std::span<const blackjack::Card> players,
                         bool softAces) {
    Tableau tableau = ofBet(0);
    int id = 0;
    for (const auto& [hand, cards] : {std::pair(&tableau.dealer, dealers), std::pair(tableau.hands.data(), players)}) {
        for (const blackjack::Card card : cards) {
            hand->cards.push_back({id++, card});
        }
        countFaceUp(*hand, softAces);
    }
    tableau.active = 0;
    return tableau;
}

blackjack::Cents Tableau::staked() const {
    return std::transform_reduce(hands.begin(), hands.end(), insurance, std::plus{},
                                 [](const LaidHand& hand) { return hand.stake; });
}

} // namespace reckoner::models
