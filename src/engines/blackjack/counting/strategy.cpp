#include "engines/blackjack/counting/strategy.h"

namespace reckoner::blackjack {

const IndexPlay* indexFor(const Indices& indices, const Rules& rules, std::span<const int> hand, int up, bool maySplit,
                          Action play) {
    const bool asPair = maySplit && (play == Action::Surrender || play == Action::Split);
    const auto cell = chartKeyOf(rules, hand, up, asPair);
    return cell ? indices.find(cell, play) : nullptr;
}

Action bookPlay(const Chart& chart, const Indices& indices, const Situation& situation, const ActionValues& allowed,
                double trueCount) {
    if (situation.insuranceOffered) {
        const IndexPlay* index = indices.find(std::nullopt, Action::Insure);
        const bool insures = index != nullptr && allowed[Action::Insure] && index->appliesAt(trueCount);
        return insures ? Action::Insure : Action::Decline;
    }
    const bool maySplit = allowed[Action::Split].has_value();
    // Only twos and aces that cannot be split make a total with no row.
    const ChartCell* cell = chart.find(chartKeyOf(chart.rules, situation.hand, situation.up, maySplit)
                                           .value_or(ChartKey{HandKind::Pair, situation.hand[0], situation.up}));
    if (cell == nullptr) {
        return allowed.best();
    }
    ActionValues values;
    for (const Action action : kActions) {
        values[action] = allowed[action] ? cell->values[action] : std::nullopt;
    }
    for (const Action play : kPlaysInTurn) {
        const IndexPlay* index = indexFor(indices, chart.rules, situation.hand, situation.up, maySplit, play);
        if (values[play] && (index != nullptr ? index->appliesAt(trueCount) : values.best() == play)) {
            return play;
        }
        values[play].reset();
    }
    return allowed[Action::Hit] ? Action::Hit : Action::Stand;
}

} // namespace reckoner::blackjack
