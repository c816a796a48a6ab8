#pragma once

#include "engines/blackjack/play/card.h"
#include "models/blackjack/scoring/decision.h"
#include "models/blackjack/scoring/strategy_book.h"
#include "models/blackjack/table/drill.h"

namespace reckoner::models {

/// One decision in a drill.
struct HandQuestion {
    /// The up card, and then the player's two.
    std::array<blackjack::Card, 3> cards{};
    /// None for insurance.
    std::optional<blackjack::ChartKey> cell = {};
    /// Has a value for each action that may be chosen.
    blackjack::ActionValues allowed = {};
    blackjack::Action answer = blackjack::Action::Stand;
    /// For an index play, which the question gives the true count for.
    std::optional<blackjack::IndexPlay> index = {};
    int trueCount = 0;

    static HandQuestion byChart(const DrillHands& hands, const StrategyBook& book, Random& random);
    /// One of the most valuable indices, at a count close to it.
    static HandQuestion byIndex(const StrategyBook& book, Random& random);

    Decision decision(blackjack::Action taken) const;
};

} // namespace reckoner::models
