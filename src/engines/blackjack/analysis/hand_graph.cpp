#include "engines/blackjack/analysis/hand_graph.h"

namespace reckoner::blackjack {

HandGraph::HandGraph(Total start, bool softAces, const Keep& keep) : nodes_{{.total = start}} {
    CardSets sets;
    sets.indexOf({});
    // Nodes are made by the rising sum of their cards' values. Neighbours then have like numbers of children, which
    // keeps the solver's branches predictable.
    std::vector<int> firstWithSum{0};
    for (int sum = 1; sum <= kBestTotal; ++sum) {
        firstWithSum.push_back(size());
        for (int value = kAce; value <= std::min(sum, kTen); ++value) {
            for (int parent = firstWithSum[sum - value]; parent < firstWithSum[sum - value + 1]; ++parent) {
                Node child{nodes_[parent].drawn, nodes_[parent].total.plus(value, softAces), nodes_[parent].draws + 1};
                ++child.drawn[value - 1];
                if (!keep(child.total, child.draws)) {
                    continue;
                }
                const int index = sets.indexOf(child.drawn);
                if (index == size()) {
                    nodes_.push_back(child);
                }
                nodes_[parent].children[value - 1] = static_cast<std::int16_t>(index);
                nodes_[parent].highestDraw = value;
            }
        }
    }
}

HandGraph::HandGraph(Total start, bool softAces)
    : HandGraph(start, softAces, [](Total total, int /*draws*/) { return !total.bust(); }) {}

std::vector<int> HandGraph::indexIn(CardSets& sets, const DrawnCards& alsoGone) const {
    std::vector<int> indices;
    indices.reserve(nodes_.size());
    for (const Node& node : nodes_) {
        DrawnCards gone{};
        std::ranges::transform(node.drawn, alsoGone, gone.begin(), std::plus{});
        indices.push_back(sets.indexOf(gone));
    }
    return indices;
}

} // namespace reckoner::blackjack
