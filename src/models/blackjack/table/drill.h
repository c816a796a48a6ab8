#pragma once

#include "engines/common/random.h"
#include "models/blackjack/scoring/cell_score.h"

namespace reckoner::models {

enum class Drill : std::uint8_t { None, Hard, Soft, Pairs, Missed, Indices, Flash, Countdown, Tray };

/// As the store spells them, in the order of Drill.
inline constexpr std::array kDrillIds{"none",    "hard",  "soft",      "pairs", "missed",
                                      "indices", "flash", "countdown", "tray"};

constexpr const char* idOf(Drill drill) {
    return kDrillIds.at(static_cast<std::size_t>(drill));
}

/// It asks for a number, not for a play.
constexpr bool isCountingDrill(Drill drill) {
    return drill >= Drill::Flash;
}

/// The hands that a drill of the chart deals from.
class DrillHands {
public:
    DrillHands(Drill drill, const blackjack::Rules& rules, const CellScores& scores);

    /// The rules have no such hands, or none has been missed yet.
    bool isEmpty() const { return cells_.empty(); }
    blackjack::ChartKey pick(Random& random) const;

private:
    std::vector<blackjack::ChartKey> cells_;
    /// Running sums of the cells' weights.
    std::vector<std::uint32_t> limits_;
};

} // namespace reckoner::models
