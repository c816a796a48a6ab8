#pragma once

#include "engines/blackjack/play/hi_lo.h"
#include "engines/blackjack/play/rules.h"
#include "engines/common/random.h"

namespace reckoner::blackjack {

/// The simulator's shoe. It deals like Shoe, but bare values, and shuffles only as far as it deals.
class ValueShoe {
public:
    ValueShoe(const Rules& rules, const Random& random);

    void beginRound() {
        if (next_ >= shuffleAt_) {
            restart();
        }
        roundStart_ = next_;
    }

    int draw() { return drawIf(true); }

    /// Gives the next card, but takes it only if it is wanted. That spares the caller a branch.
    int drawIf(bool wanted) {
        if (next_ == shuffled_) [[unlikely]] {
            shuffleMore();
        }
        const int value = cards_[next_];
        next_ += static_cast<int>(wanted);
        runningCount_ += kTags[value] * static_cast<int>(wanted);
        return value;
    }

    /// Between rounds, rounded down. An endless shoe has no count.
    int trueCount() const {
        // The offset makes the division, which rounds towards zero, round down.
        const int left = size_ - next_;
        return endless_ ? 0 : (runningCount_ + left) * kDeckSize / left - kDeckSize;
    }

private:
    static constexpr auto kTags = [] {
        std::array<int, kTen + 1> tags{};
        for (int value = kAce; value <= kTen; ++value) {
            tags[value] = hiLoTag(value);
        }
        return tags;
    }();

    void restart();
    void shuffleMore();
    void shuffleThrough(int end);
    void refillEndless();

    Random random_;
    bool endless_;
    int size_ = 0;
    int cutCard_;
    int shuffleAt_ = 0;
    int roundStart_ = 0;
    int next_ = 0;
    /// The cards before this place are in their final order.
    int shuffled_ = 0;
    int runningCount_ = 0;
    std::array<std::uint16_t, kMaxDecks * kDeckSize> cards_{};
    /// One card for each equally likely draw of an endless shoe.
    std::vector<std::uint16_t> odds_;
};

} // namespace reckoner::blackjack
