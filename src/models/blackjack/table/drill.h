#pragma once

#include "engines/common/random.h"
#include "models/blackjack/history/ledger.h"

namespace reckoner::models {

enum class Drill : std::uint8_t { None, Hard, Soft, Pairs, Missed };

/// As the store spells them, in the order of Drill.
inline constexpr std::array kDrillIds{"none", "hard", "soft", "pairs", "missed"};

/// The hands that a drill deals from.
class DrillHands {
public:
    DrillHands(Drill drill, const blackjack::Rules& rules, const CellScores& scores);

    /// The rules have no such hands, or none has been missed yet.
    bool isEmpty() const { return cells_.empty(); }
    /// The values of the up card and the player's two cards, in dealing order.
    std::array<int, 3> pick(Random& random) const;

private:
    blackjack::Rules rules_;
    std::vector<blackjack::ChartKey> cells_;
    /// Running sums of the cells' weights.
    std::vector<std::uint32_t> limits_;
};

} // namespace reckoner::models
