#include "engines/blackjack/analysis/full_analysis.h"

#include "engines/blackjack/analysis/split_solver.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::blackjack {

FullAnalysis::FullAnalysis(const Rules& rules, const CardMix& shoe, const JobControl& control)
    : rules_(rules), shoe_(shoe), graph_(rules, {}) {
    std::vector<SplitSolver> splits;
    for (int pair = kAce; pair <= kTen && rules.mostHands(pair) > 1; ++pair) {
        splits.emplace_back(rules, pair, rules.mostHands(pair));
    }
    for (int up = kAce; up <= kTen && !control.stopRequested(); ++up) {
        CardMix unseen = shoe;
        unseen.remove(up);
        const DealerOdds dealer(rules, up);
        solvers_.emplace_back(rules, graph_, unseen, dealer);
        for (int pair = kAce; pair <= std::ssize(splits); ++pair) {
            CardMix rest = unseen;
            rest.remove(pair);
            rest.remove(pair);
            splits_[pair - 1][up - 1] = splits[pair - 1].value(rest, dealer);
        }
    }
}

ActionValues FullAnalysis::opening(int first, int second, int up) const {
    const int node = nodeOf(first, second);
    ActionValues values = against(up).choices(node, false);
    if (const std::optional<double> split = splits_[first - 1][up - 1]; split && first == second) {
        values[Action::Split] = against(up).whenAsked(node, *split, true);
    }
    return values;
}

double FullAnalysis::dealChance(int first, int second, int up) const {
    return against(up).drawChance(0, first) * against(up).drawChance(graph_[0].next(first), second);
}

double FullAnalysis::playChance(int first, int second, int up) const {
    return dealChance(first, second, up) * (rules_.hasPeeked(true) ? against(up).live(nodeOf(first, second)) : 1);
}

double FullAnalysis::dealValue(int first, int second, int up) const {
    const int node = nodeOf(first, second);
    if (node == HandGraph::kNone) {
        return -1;
    }
    const double live = rules_.hasPeeked(true) ? against(up).live(node) : 1;
    const double lossAtPeek = graph_[node].total.points == kBestTotal ? 0 : 1;
    return live * opening(first, second, up).bestValue() - (1 - live) * lossAtPeek;
}

double FullAnalysis::roundValue() const {
    if (solvers_.size() < kTen) {
        return 0;
    }
    double sum = 0;
    for (int up = kAce; up <= kTen; ++up) {
        for (int first = kAce; first <= kTen; ++first) {
            for (int second = kAce; second <= kTen; ++second) {
                sum += shoe_[up] * dealChance(first, second, up) * dealValue(first, second, up);
            }
        }
    }
    return sum / shoe_.size();
}

Result<ShoeValue> roundValueOf(const Rules& rules, const Composition& shoe) {
    // The cards of a first hand are worth at most 21, and a split's value looks at up to five more pair cards.
    Composition spare = shoe;
    for (int taken = 0, value = kTen; rules.isCasino() && taken < 2 * rules.splitHands - 3 && value >= kAce;) {
        if (spare[value] > 0) {
            spare.remove(value);
            ++taken;
        } else {
            --value;
        }
    }
    if (couldRunOut(spare, Total{}, 0)) {
        return fail(fmt::format("a shoe of {} could run out in a round", counted(shoe.size(), "card")));
    }
    return ShoeValue{FullAnalysis(rules, shoe).roundValue(), !couldRunOut(shoe, Total{}, 0, rules.mostHands(kTen) - 1)};
}

} // namespace reckoner::blackjack
