#pragma once

#include "engines/blackjack/play/round.h"

namespace reckoner::models {

struct LaidCard {
    /// Stays with the card when it moves to another hand.
    int id = 0;
    blackjack::Card card;
    bool faceUp = true;
    /// The card of a double.
    bool sideways = false;
};

struct LaidHand {
    std::vector<LaidCard> cards;
    /// Of the cards that are face up.
    blackjack::Total total;
    blackjack::Cents stake = 0;
    blackjack::HandResult result = blackjack::HandResult::Pending;
    /// Set once the hand has been paid or taken.
    std::optional<blackjack::Cents> net;
};

/// What lies on the table part of the way through showing a round. Each event of the round is a step, and so is the
/// settling of each hand.
struct Tableau {
    LaidHand dealer;
    std::vector<LaidHand> hands;
    /// What each hand stakes until it is doubled.
    blackjack::Cents bet = 0;
    /// The hand that is being dealt to or decided on, or -1.
    int active = -1;
    blackjack::Cents insurance = 0;
    /// Every hand has been settled.
    bool settled = false;

    static int stepCount(const blackjack::Round& round);
    static Tableau of(const blackjack::Round& round, int steps);
    /// Before the deal.
    static Tableau ofBet(blackjack::Cents bet);
    /// For a drill, with nothing at stake.
    static Tableau ofCards(std::span<const blackjack::Card> dealers, std::span<const blackjack::Card> players,
                           bool softAces);

    blackjack::Cents staked() const;
};

} // namespace reckoner::models
