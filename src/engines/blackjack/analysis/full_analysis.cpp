#include "engines/blackjack/analysis/full_analysis.h"

#include "engines/blackjack/analysis/split_solver.h"

namespace reckoner::blackjack {
namespace {

Composition fullShoeLess(const Rules& rules, std::initializer_list<int> values) {
    Composition shoe = rules.fullShoe();
    for (const int value : values) {
        shoe.remove(value);
    }
    return shoe;
}

} // namespace

FullAnalysis::FullAnalysis(const Rules& rules) : rules_(rules), graph_(Total{}, rules.softAces()) {
    std::vector<DealerOdds> dealers;
    for (int up = kAce; up <= kTen; ++up) {
        solvers_.emplace_back(rules, graph_, dealers.emplace_back(rules, up), fullShoeLess(rules, {up}));
    }
    for (int pair = kAce; pair <= kTen && rules.mostHands(pair) > 1; ++pair) {
        const SplitSolver split(rules, pair, rules.mostHands(pair));
        for (const DealerOdds& dealer : dealers) {
            splits_[pair - 1][dealer.up() - 1] = split.value(dealer, fullShoeLess(rules, {dealer.up(), pair, pair}));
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
