#pragma once

#include "engines/blackjack/analysis/action_values.h"
#include "engines/blackjack/play/round.h"
#include "engines/common/job_control.h"

namespace reckoner::blackjack {

enum class HandKind : std::uint8_t { Hard, Soft, Pair };

/// A cell of the strategy chart.
struct ChartKey {
    HandKind kind = HandKind::Hard;
    /// The total, or for a pair the value of one card.
    int number = 0;
    int up = kTen;

    auto operator<=>(const ChartKey&) const = default;
};

/// The chart's columns, from left to right.
inline constexpr std::array kUpCards{2, 3, 4, 5, 6, 7, 8, 9, kTen, kAce};

/// The cell that answers the decision a round is waiting for; none for insurance, or for a total that has no row.
std::optional<ChartKey> chartKeyOf(const Round& round);
/// Likewise for a hand of these values. A pair that may not be split goes by its total.
std::optional<ChartKey> chartKeyOf(const Rules& rules, std::span<const int> hand, int up, bool maySplit);
/// Every cell of the chart for these rules, row by row.
std::vector<ChartKey> chartKeys(const Rules& rules);
/// The two-card hands, as values, that a cell stands for.
std::vector<std::array<int, 2>> startingHands(const Rules& rules, const ChartKey& key);
/// "hard 16 against 10", "a pair of eights against an ace".
std::string describe(const ChartKey& key);

struct ChartCell {
    ChartKey key;
    /// Averaged over the cell's starting hands, by how often each is dealt.
    ActionValues values;

    /// What to do when the best action is a double or a surrender that is not allowed.
    Action fallback() const;
};

struct Chart {
    Rules rules;
    /// In the order of chartKeys.
    std::vector<ChartCell> cells;
    /// The value of one round from a full shoe, played best; negative when the house is ahead.
    double roundValue = 0;

    const ChartCell* find(const ChartKey& key) const;
};

class FullAnalysis;
Chart chartOf(const FullAnalysis& analysis);
/// Analyses every hand from a full shoe, on the calling thread, in some tens of milliseconds. When cancelled it
/// gives no cells.
Chart computeChart(const Rules& rules, const JobControl& control = {});

} // namespace reckoner::blackjack
