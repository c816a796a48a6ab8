#include "engines/blackjack/simulation/value_shoe.h"

namespace reckoner::blackjack {
namespace {

constexpr int kPicksPerWord = 4;
/// More than most rounds use.
constexpr int kCardsAhead = 8;

/// Uniform picks below `bound`, `bound - step` and so on, all from one random word. Rejecting on what is left of the
/// word makes them exactly unbiased, as in Random::below with the product of the bounds.
[[gnu::always_inline]] inline std::array<int, kPicksPerWord> severalBelow(Random& random, int bound, int step) {
    __extension__ using Wide = unsigned __int128;
    for (;;) {
        std::array<int, kPicksPerWord> picks{};
        std::uint64_t word = random.next();
        std::uint64_t product = 1;
#pragma GCC unroll 4
        for (int index = 0; index < kPicksPerWord; ++index) {
            const auto range = static_cast<std::uint64_t>(bound - index * step);
            const Wide scaled = Wide{word} * range;
            picks[index] = static_cast<int>(scaled >> 64U);
            word = static_cast<std::uint64_t>(scaled);
            product *= range;
        }
        if (word >= product || word >= (0 - product) % product) {
            return picks;
        }
    }
}

} // namespace

ShuffledValues::ShuffledValues(const Rules& rules, const Random& random)
    : random_(random), endless_(!rules.isCasino()), cutCard_(endless_ ? kDeckSize : std::max(rules.cutCard(), 1)) {
    const Composition shoe = rules.fullShoe();
    for (int value = kAce; value <= kTen; ++value) {
        std::fill_n(cards_.begin() + size_, shoe[value], value);
        size_ += shoe[value];
    }
    if (endless_) {
        odds_.assign(cards_.begin(), cards_.begin() + size_);
    }
    for (int seen = 0; seen < size_ && !endless_; ++seen) {
        perDeck_[seen + 1] = (kDeckSize << kFractionBits) / (size_ - seen);
    }
}

void ShuffledValues::restart() {
    shuffled_ = 0;
    shuffleAt_ = cutCard_;
    if (endless_) {
        refillEndless();
    } else {
        shuffleThrough(std::max(cutCard_, kCardsAhead));
    }
}

int ShuffledValues::shuffleMore(int roundStart) {
    if (endless_) {
        restart();
        return 0;
    }
    if (shuffled_ == size_) {
        std::rotate(cards_.begin(), cards_.begin() + roundStart, cards_.begin() + size_);
        shuffled_ = size_ - roundStart;
        shuffleAt_ = 0;
        std::transform_inclusive_scan(cards_.begin(), cards_.begin() + shuffled_, counts_.begin() + 1, std::plus{},
                                      tagOf);
    }
    const int next = shuffled_;
    shuffleThrough(next + kCardsAhead);
    return next;
}

void ShuffledValues::shuffleThrough(int end) {
    // Local copies stay in registers. All the picks come first, so that no swap waits to learn its place.
    Random random = random_;
    const int size = size_;
    std::array<std::uint16_t, kMostCards> partners;
    int picked = shuffled_;
    for (; picked < end && picked + kPicksPerWord <= size; picked += kPicksPerWord) {
        const auto picks = severalBelow(random, size - picked, 1);
#pragma GCC unroll 4
        for (int index = 0; index < kPicksPerWord; ++index) {
            partners[picked + index] = static_cast<std::uint16_t>(picked + index + picks[index]);
        }
    }
    for (; picked < std::min(end, size); ++picked) {
        partners[picked] = static_cast<std::uint16_t>(picked + random.below(size - picked));
    }
    int count = counts_[shuffled_];
#pragma GCC unroll 4
    for (std::size_t place = shuffled_; place < static_cast<std::size_t>(picked); ++place) {
        const std::uint16_t card = std::exchange(cards_[partners[place]], cards_[place]);
        cards_[place] = card;
        count += kTags[card];
        counts_[place + 1] = static_cast<std::int16_t>(count);
    }
    shuffled_ = picked;
    random_ = random;
}

void ShuffledValues::refillEndless() {
    while (shuffled_ < cutCard_) {
        for (const int pick : severalBelow(random_, size_, 0)) {
            cards_[shuffled_++] = odds_[pick];
        }
    }
}

} // namespace reckoner::blackjack
