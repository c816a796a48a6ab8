#pragma once

#include "engines/blackjack/analysis/chart.h"

#include <cmath>

namespace reckoner::blackjack {

/// A player thinks of these in turn, takes the first that is allowed and better than those after it, and else hits.
inline constexpr std::array kPlaysInTurn{Action::Surrender, Action::Split, Action::Double, Action::Stand};

/// Whether a player thinks of this play before settling on `chosen`. Actions are declared in the order stand, hit,
/// double, split, surrender.
constexpr bool isConsidered(Action play, Action chosen) {
    return chosen <= std::max(play, Action::Hit);
}

/// The values of the plays that come after this one.
ActionValues playsAfter(Action play, ActionValues values);

/// A play that the Hi-Lo true count decides.
struct IndexPlay {
    /// None for insurance.
    std::optional<ChartKey> cell;
    /// One of kPlaysInTurn, or Insure.
    Action play = Action::Insure;
    /// The best of the plays after it, at the crossing.
    Action otherwise = Action::Decline;
    /// The true count at which the two are worth the same.
    double crossing = 0;
    /// The play is for counts below the index, rather than for the index and above.
    bool below = false;
    /// What it gains over the chart in 100 rounds, in units, at the bets of usualBet().
    double worth = 0;

    int index() const { return static_cast<int>(std::lround(crossing)); }
    bool appliesAt(double trueCount) const { return (trueCount >= index()) != below; }
};

/// The bets by which indices are ranked: two units for each point of true count, from one unit up to eight.
constexpr int usualBet(int trueCount) {
    return std::clamp(2 * trueCount, 1, 8);
}

struct Indices {
    /// The most valuable first.
    std::vector<IndexPlay> plays;

    const IndexPlay* find(const std::optional<ChartKey>& cell, Action play) const;
};

/// Every index from -10 to +10 for the chart's rules. There are none for the classroom, or when cancelled.
Indices computeIndices(const Chart& chart, unsigned threads = 1, const JobControl& control = {});

} // namespace reckoner::blackjack
