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

ValueShoe::ValueShoe(const Rules& rules, const Random& random)
    : random_(random), endless_(!rules.isCasino()), cutCard_(endless_ ? kDeckSize : std::max(rules.cutCard(), 1)) {
    const Composition shoe = rules.fullShoe();
    for (int value = kAce; value <= kTen; ++value) {
        std::fill_n(cards_.begin() + size_, shoe[value], value);
        size_ += shoe[value];
    }
    if (endless_) {
        odds_.assign(cards_.begin(), cards_.begin() + size_);
    }
}

void ValueShoe::restart() {
    next_ = 0;
    shuffled_ = 0;
    runningCount_ = 0;
    shuffleAt_ = cutCard_;
    if (endless_) {
        refillEndless();
    } else {
        shuffleThrough(std::max(cutCard_, kCardsAhead));
    }
}

void ValueShoe::shuffleMore() {
    if (endless_) {
        restart();
        return;
    }
    if (next_ == size_) {
        std::rotate(cards_.begin(), cards_.begin() + roundStart_, cards_.begin() + size_);
        next_ = size_ - roundStart_;
        shuffled_ = next_;
        shuffleAt_ = 0;
    }
    shuffleThrough(next_ + kCardsAhead);
}

void ValueShoe::shuffleThrough(int end) {
    // Local copies stay in registers.
    Random random = random_;
    const int size = size_;
    int place = shuffled_;
    for (; place < end && place + kPicksPerWord <= size; place += kPicksPerWord) {
        const auto picks = severalBelow(random, size - place, 1);
#pragma GCC unroll 4
        for (int index = 0; index < kPicksPerWord; ++index) {
            std::swap(cards_[place + index], cards_[place + index + picks[index]]);
        }
    }
    for (; place < std::min(end, size); ++place) {
        std::swap(cards_[place], cards_[place + random.below(size - place)]);
    }
    shuffled_ = place;
    random_ = random;
}

void ValueShoe::refillEndless() {
    while (shuffled_ < cutCard_) {
        for (const int pick : severalBelow(random_, size_, 0)) {
            cards_[shuffled_++] = odds_[pick];
        }
    }
}

} // namespace reckoner::blackjack
