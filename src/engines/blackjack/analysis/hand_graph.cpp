#include "engines/blackjack/analysis/hand_graph.h"

#include <memory_resource>
#include <unordered_map>

namespace reckoner::blackjack {

HandGraph::HandGraph(Total start, bool softAces, const Keep& keep) : nodes_{{.total = start}} {
    constexpr int kBitsPerCount = 6;
    std::vector<std::uint64_t> keys{0};
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::uint64_t, int> indices(&arena);
    // Nodes are made by the rising sum of their cards' values. Neighbours then have like numbers of children, which
    // keeps the solver's branches predictable.
    std::vector<int> firstWithSum{0};
    for (int sum = 1; sum <= kBestTotal; ++sum) {
        firstWithSum.push_back(size());
        for (int value = kAce; value <= std::min(sum, kTen); ++value) {
            for (int parent = firstWithSum[sum - value]; parent < firstWithSum[sum - value + 1]; ++parent) {
                const Total total = nodes_[parent].total.plus(value, softAces);
                if (!keep(total, nodes_[parent].draws + 1)) {
                    continue;
                }
                const std::uint64_t key = keys[parent] + (std::uint64_t{1} << (kBitsPerCount * (value - 1)));
                const auto [entry, isNew] = indices.try_emplace(key, size());
                if (isNew) {
                    keys.push_back(key);
                    nodes_.push_back({nodes_[parent].drawn, total, nodes_[parent].draws + 1});
                    ++nodes_.back().drawn[value - 1];
                }
                nodes_[parent].children[value - 1] = static_cast<std::int16_t>(entry->second);
                nodes_[parent].highestDraw = value;
            }
        }
    }
}

} // namespace reckoner::blackjack
