#pragma once

#include "engines/common/random.h"
#include "models/blackjack/scoring/decision.h"
#include "models/blackjack/table/drill.h"

#include <QJsonObject>

namespace reckoner::models {

/// The name of the table's document in the store.
inline constexpr const char* kTableDocument = "blackjack.table";

/// All that it takes to sit down again at the same table, in the middle of the same round.
struct TableState {
    /// For the next round. One on the table keeps the rules it was dealt under.
    blackjack::Rules rules;
    Drill drill = Drill::None;
    Standard standard = Standard::Chart;
    /// With what is at stake: it changes only when a round is settled.
    blackjack::Cents bankroll = 0;
    /// The chips put out at a casino table.
    blackjack::Cents casinoBet = 10 * blackjack::kCentsPerDollar;
    blackjack::Shoe shoe{rules, Random::freshSeed()};

    /// A finished round stays on the table until it is cleared.
    std::optional<blackjack::Round> round = {};
    std::vector<Decision> decisions = {};
    /// The latest last.
    std::vector<Decision> recentMistakes = {};

    /// Those of the shoe, and of the round on the table.
    const blackjack::Rules& tableRules() const { return round ? round->rules() : rules; }

    /// The classroom has no indices.
    Standard standardUnder(const blackjack::Rules& played) const;

    QJsonObject toJson() const;
    /// A part that cannot be read starts afresh. An unreadable round is void, so its stake stays in the bankroll.
    static TableState fromJson(const QJsonObject& json);
};

} // namespace reckoner::models
