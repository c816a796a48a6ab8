#include "models/blackjack/table/drill.h"

#include <cmath>

namespace reckoner::models {
namespace {

/// Hard totals outside these never call for thought.
constexpr int kLowestDrilledTotal = 8;
constexpr int kHighestDrilledTotal = 17;

/// Grows with the misses, and falls away as the hand is played right.
std::uint32_t missWeight(const CellScore& score) {
    constexpr double kScale = 100;
    constexpr double kHeaviest = 1e6;
    const double rate = static_cast<double>(score.mistakes) / score.decisions;
    return static_cast<std::uint32_t>(std::min(std::ceil(kScale * score.mistakes * rate), kHeaviest));
}

std::uint32_t drillWeight(Drill drill, const blackjack::ChartKey& cell, const CellScores& scores) {
    using blackjack::HandKind;
    switch (drill) {
    case Drill::Hard:
        return cell.kind == HandKind::Hard && cell.number >= kLowestDrilledTotal && cell.number <= kHighestDrilledTotal;
    case Drill::Soft:
        return cell.kind == HandKind::Soft;
    case Drill::Pairs:
        return cell.kind == HandKind::Pair;
    case Drill::Missed:
        return scores.contains(cell) ? missWeight(scores.at(cell)) : 0;
    default:
        return 0;
    }
}

} // namespace

DrillHands::DrillHands(Drill drill, const blackjack::Rules& rules, const CellScores& scores) {
    std::uint32_t sum = 0;
    for (const blackjack::ChartKey& cell : blackjack::chartKeys(rules)) {
        if (const std::uint32_t weight = drillWeight(drill, cell, scores); weight > 0) {
            cells_.push_back(cell);
            limits_.push_back(sum += weight);
        }
    }
}

blackjack::ChartKey DrillHands::pick(Random& random) const {
    return cells_[std::ranges::upper_bound(limits_, random.below(limits_.back())) - limits_.begin()];
}

} // namespace reckoner::models
