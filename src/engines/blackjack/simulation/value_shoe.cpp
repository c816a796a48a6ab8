#include "engines/blackjack/simulation/value_shoe.h"

namespace reckoner::blackjack {
namespace {

constexpr std::size_t kPicksPerWord = 4;
/// More than most rounds use.
constexpr int kCardsAhead = 8;

/// Uniform picks below `bound`, `bound - step` and so on, all from one random word. Rejecting on what is left of the
/// word makes them exactly unbiased, as in Random::below with the product of the bounds.
[[gnu::always_inline]] inline std::array<std::size_t, kPicksPerWord> severalBelow(Random& random, std::uint64_t bound,
                                                                                  std::uint64_t step) {
    __extension__ using Wide = unsigned __int128;
    // Above any product of the bounds, which is then hardly ever needed.
    constexpr std::uint64_t kSurelyFair = std::uint64_t{1} << 40U;
    for (;;) {
        std::array<std::size_t, kPicksPerWord> picks{};
        std::uint64_t word = random.next();
#pragma GCC unroll 4
        for (std::size_t index = 0; index < kPicksPerWord; ++index) {
            const Wide scaled = Wide{word} * (bound - index * step);
            picks[index] = static_cast<std::size_t>(scaled >> 64U);
            word = static_cast<std::uint64_t>(scaled);
        }
        if (word >= kSurelyFair) [[likely]] {
            return picks;
        }
        std::uint64_t product = 1;
        for (std::size_t index = 0; index < kPicksPerWord; ++index) {
            product *= bound - index * step;
        }
        if (word >= (0 - product) % product) {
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
    // Local copies stay in registers, and so do the picks: no swap then waits on memory to learn its place.
    Random random = random_;
    const auto size = static_cast<std::size_t>(size_);
    const auto last = static_cast<std::size_t>(std::min(end, size_));
    auto picked = static_cast<std::size_t>(shuffled_);
    int count = counts_[picked];
    const auto take = [&](std::size_t pick) {
        const std::uint16_t card = std::exchange(cards_[picked + pick], cards_[picked]);
        cards_[picked] = card;
        count += kTags[card];
        counts_[++picked] = static_cast<std::int16_t>(count);
    };
    while (picked < last && picked + kPicksPerWord <= size) {
        const auto picks = severalBelow(random, size - picked, 1);
#pragma GCC unroll 4
        for (const std::size_t pick : picks) {
            take(pick);
        }
    }
    while (picked < last) {
        take(random.below(static_cast<std::uint32_t>(size - picked)));
    }
    shuffled_ = static_cast<int>(picked);
    random_ = random;
}

void ShuffledValues::refillEndless() {
    while (shuffled_ < cutCard_) {
        for (const std::size_t pick : severalBelow(random_, size_, 0)) {
            cards_[shuffled_++] = odds_[pick];
        }
    }
}

} // namespace reckoner::blackjack
