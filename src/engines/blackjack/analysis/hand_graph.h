#pragma once

#include "engines/blackjack/play/total.h"

#include <array>
#include <functional>

namespace reckoner::blackjack {

/// How many cards of each value have been drawn, from the ace up. No count reaches 64.
using DrawnCards = std::array<std::uint8_t, kTen>;

/// Every hand that can grow from one start. The order of the cards does not matter, so hands share descendants.
class HandGraph {
public:
    /// No hand leads back to the start, so its index is free to mean "no such hand".
    static constexpr int kNone = 0;
    /// Whether the graph has the hand that reaches this total after this many draws.
    using Keep = std::function<bool(Total total, int draws)>;

    struct Node {
        DrawnCards drawn{};
        Total total;
        int draws = 0;
        std::array<std::int16_t, kTen> children{};
        /// No higher card leads to another hand.
        int highestDraw = 0;

        /// The hand after one more card, or kNone.
        int next(int value) const { return children[value - 1]; }
    };

    HandGraph(Total start, bool softAces, const Keep& keep);

    /// The start is node 0, and every node comes after those that lead to it.
    const Node& operator[](int index) const { return nodes_[index]; }
    int size() const { return static_cast<int>(nodes_.size()); }

private:
    std::vector<Node> nodes_;
};

} // namespace reckoner::blackjack
