#include "engines/blackjack/analysis/hand_graph.h"

#include <unordered_map>

namespace reckoner::blackjack {

HandGraph::HandGraph(Total start, bool softAces, const Keep& keep) : nodes_{{.total = start}} {
    constexpr int kBitsPerCount = 5;
    std::vector<std::uint64_t> keys{0};
    std::unordered_map<std::uint64_t, int> indexOfKey;
    for (int index = 0; index < size(); ++index) {
        for (int value = kAce; value <= kTen; ++value) {
            Node child = nodes_[index];
            child.total = child.total.plus(value, softAces);
            ++child.drawn[value - 1];
            ++child.draws;
            if (!keep(child.total, child.draws)) {
                nodes_[index].children[value - 1] = kNone;
                continue;
            }
            const std::uint64_t key = keys[index] + (std::uint64_t{1} << (kBitsPerCount * (value - 1)));
            const auto [entry, isNew] = indexOfKey.try_emplace(key, size());
            if (isNew) {
                nodes_.push_back(child);
                keys.push_back(key);
            }
            nodes_[index].children[value - 1] = static_cast<std::int16_t>(entry->second);
        }
    }
}

HandGraph::HandGraph(Total start, bool softAces)
    : HandGraph(start, softAces, [](Total total, int /*draws*/) { return !total.bust(); }) {}

} // namespace reckoner::blackjack
