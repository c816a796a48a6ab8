#include "engines/blackjack/analysis/full_analysis.h"

#include "engines/blackjack/analysis/split_solver.h"

namespace reckoner::blackjack {

FullAnalysis::FullAnalysis(const Rules& rules) : rules_(rules), graph_(Total{}, rules.softAces()) {
    // Split and unsplit hands often take the same cards from the shoe, so the dealer's chances are worked out once.
    CardSets removals;
    const std::vector<int> indices = graph_.indexIn(removals);
    std::vector<SplitSolver> splits;
    for (int pair = kAce; pair <= kTen && rules.mostHands(pair) > 1; ++pair) {
        splits.emplace_back(rules, pair, rules.mostHands(pair), removals);
    }
    for (int up = kAce; up <= kTen; ++up) {
        Composition shoe = rules.fullShoe();
        shoe.remove(up);
        const std::vector<DealerChances> dealer = DealerOdds(rules, up).chances(shoe, removals.all());
        solvers_.emplace_back(rules, graph_, shoe, dealer, indices);
        for (std::size_t pair = 0; pair < splits.size(); ++pair) {
            splits_[pair][up - 1] = splits[pair].value(shoe, dealer);
        }
    }
}

ActionValues FullAnalysis::opening(int first, int second, int up) const {
    const int node = nodeOf(first, second);
    ActionValues values = against(up).choices(node, 2, false);
    if (const std::optional<double> split = splits_[first - 1][up - 1]; split && first == second) {
        values[Action::Split] = *split / against(up).live(node);
    }
    return values;
}

double FullAnalysis::dealChance(int first, int second, int up) const {
    return against(up).drawChance(0, first) * against(up).drawChance(graph_[0].next(first), second);
}

double FullAnalysis::playChance(int first, int second, int up) const {
    return dealChance(first, second, up) * against(up).live(nodeOf(first, second));
}

double FullAnalysis::dealValue(int first, int second, int up) const {
    const int node = nodeOf(first, second);
    if (node == HandGraph::kNone) {
        return -1;
    }
    const double live = against(up).live(node);
    const double lossAtPeek = graph_[node].total.points == kBestTotal ? 0 : 1;
    return live * opening(first, second, up).bestValue() - (1 - live) * lossAtPeek;
}

double FullAnalysis::roundValue() const {
    const Composition shoe = rules_.fullShoe();
    double sum = 0;
    for (int up = kAce; up <= kTen; ++up) {
        for (int first = kAce; first <= kTen; ++first) {
            for (int second = kAce; second <= kTen; ++second) {
                sum += shoe[up] * dealChance(first, second, up) * dealValue(first, second, up);
            }
        }
    }
    return sum / shoe.size();
}

} // namespace reckoner::blackjack
