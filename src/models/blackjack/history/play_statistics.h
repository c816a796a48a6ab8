#pragma once

#include "models/blackjack/history/ledger.h"

namespace reckoner::models {

/// What the history comes to.
struct PlayStatistics {
    storage::HistoryTotals totals;
    /// By Standard.
    std::array<storage::Accuracy, kStandardIds.size()> accuracy;
    QList<storage::BankrollSpan> bankroll;

    /// These three add up to totals.net exactly.
    blackjack::Cents houseEdge = 0;
    blackjack::Cents mistakes = 0;
    blackjack::Cents luck = 0;

    /// The few cells of this game's chart that have cost the most, worst first.
    std::vector<std::pair<blackjack::ChartKey, CellScore>> worstCells;

    static PlayStatistics of(const Ledger& ledger, blackjack::Game game, Standard standard);
};

} // namespace reckoner::models
