#pragma once

#include "models/blackjack/blackjack_model.h"
#include "storage/store.h"

#include <QTest>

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

inline constexpr int kPatienceMs = 60'000;

/// Waits until every move so far has been marked.
[[nodiscard]] inline bool isMarked(const models::BlackjackModel& table) {
    return QTest::qWaitFor([&table] { return !table.adviser().isBehind(); }, kPatienceMs);
}

/// Waits for the values of the decision at hand.
inline blackjack::ActionValues advisedValues(const models::BlackjackModel& table) {
    const bool arrived = QTest::qWaitFor([&table] { return table.adviser().advice().has_value(); }, kPatienceMs);
    return arrived ? table.adviser().advice()->values : blackjack::ActionValues{};
}

} // namespace reckoner::test
