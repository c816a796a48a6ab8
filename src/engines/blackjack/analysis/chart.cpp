#include "engines/blackjack/analysis/chart.h"

#include "engines/blackjack/analysis/full_analysis.h"

#include <fmt/format.h>

namespace reckoner::blackjack {
namespace {

bool hasPairRows(const Rules& rules) {
    return rules.mostHands(kTen) > 1;
}

ChartCell averagedCell(const Rules& rules, const FullAnalysis& analysis, const ChartKey& key) {
    ChartCell cell{key, {}};
    double seen = 0;
    for (const auto [first, second] : startingHands(rules, key)) {
        const double chance = analysis.playChance(first, second, key.up) * (first == second ? 1 : 2);
        const ActionValues values = analysis.opening(first, second, key.up);
        seen += chance;
        for (const Action action : kActions) {
            if (values[action] && (action != Action::Split || key.kind == HandKind::Pair)) {
                const double mean = cell.values[action].value_or(0);
                cell.values[action] = mean + (*values[action] - mean) * (chance / seen);
            }
        }
    }
    return cell;
}

} // namespace

std::vector<std::array<int, 2>> startingHands(const Rules& rules, const ChartKey& key) {
    if (key.kind == HandKind::Pair) {
        return {{key.number, key.number}};
    }
    std::vector<std::array<int, 2>> hands;
    for (int first = kAce; first <= kTen; ++first) {
        for (int second = first; second <= kTen; ++second) {
            const std::array hand{first, second};
            const Total total = totalOf(hand, rules.softAces());
            const bool natural = rules.isCasino() && total.points == kBestTotal;
            // Two tens have a pair row, but they alone can stand for hard 20.
            const bool inPairRow = first == second && first != kTen && hasPairRows(rules);
            if (total == Total{key.number, key.kind == HandKind::Soft} && !natural && !inPairRow) {
                hands.push_back(hand);
            }
        }
    }
    return hands;
}

std::vector<ChartKey> chartKeys(const Rules& rules) {
    std::vector<ChartKey> keys;
    const auto addRow = [&](HandKind kind, int number) {
        if (!startingHands(rules, {kind, number}).empty()) {
            for (const int up : kUpCards) {
                keys.push_back({kind, number, up});
            }
        }
    };
    for (const HandKind kind : {HandKind::Hard, HandKind::Soft}) {
        for (int total = 4; total <= kBestTotal; ++total) {
            addRow(kind, total);
        }
    }
    if (hasPairRows(rules)) {
        for (const int value : kUpCards) {
            addRow(HandKind::Pair, value);
        }
    }
    return keys;
}

std::optional<ChartKey> chartKeyOf(const Round& round) {
    if (round.phase() != Phase::Playing) {
        return std::nullopt;
    }
    return chartKeyOf(round.rules(), valuesOf(round.activeHand().cards), round.upCard().value(),
                      round.allows(Action::Split));
}

std::optional<ChartKey> chartKeyOf(const Rules& rules, std::span<const int> hand, int up, bool maySplit) {
    if (maySplit) {
        return ChartKey{HandKind::Pair, hand.front(), up};
    }
    const Total total = totalOf(hand, rules.softAces());
    const ChartKey key{total.soft ? HandKind::Soft : HandKind::Hard, total.points, up};
    return startingHands(rules, key).empty() ? std::nullopt : std::optional(key);
}

std::string describe(const ChartKey& key) {
    const std::string up = key.up == kAce ? "an ace" : std::to_string(key.up);
    if (key.kind == HandKind::Pair) {
        return fmt::format("a pair of {} against {}", key.number == kTen ? "tens" : valuePlural(key.number), up);
    }
    return fmt::format("{} {} against {}", key.kind == HandKind::Soft ? "soft" : "hard", key.number, up);
}

Action ChartCell::fallback() const {
    ActionValues others = values;
    others[Action::Double].reset();
    others[Action::Surrender].reset();
    return others.best();
}

const ChartCell* Chart::find(const ChartKey& key) const {
    const auto found = std::ranges::find(cells, key, &ChartCell::key);
    return found == cells.end() ? nullptr : &*found;
}

Chart chartOf(const FullAnalysis& analysis) {
    Chart chart{analysis.rules(), {}, analysis.roundValue()};
    for (const ChartKey& key : chartKeys(chart.rules)) {
        chart.cells.push_back(averagedCell(chart.rules, analysis, key));
    }
    return chart;
}

Chart computeChart(const Rules& rules, const JobControl& control) {
    const FullAnalysis analysis(rules, rules.fullShoe(), control);
    return control.stopRequested() ? Chart{rules, {}, 0} : chartOf(analysis);
}

} // namespace reckoner::blackjack
