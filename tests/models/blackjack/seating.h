#pragma once

#include "models/blackjack/table/table_state.h"
#include "storage/store.h"

namespace reckoner::test {

/// Stores a player seated before a shoe that deals these cards: the up card, the player's two, under casino rules the
/// hole card, and then the draws.
inline void seatPlayer(storage::Store& store, const blackjack::Rules& rules, int dollars, std::string_view cards) {
    models::TableState state;
    state.rules = rules;
    state.bankroll = dollars * blackjack::kCentsPerDollar;
    state.shoe = blackjack::Shoe::scripted(blackjack::parseCards(cards).value());
    store.save(models::kTableDocument, state.toJson());
}

} // namespace reckoner::test
