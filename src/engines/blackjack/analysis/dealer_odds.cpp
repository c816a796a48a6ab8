#include "engines/blackjack/analysis/dealer_odds.h"

#include <bit>

namespace reckoner::blackjack {
namespace {

/// A dealer who still draws has drawn cards worth at most this much, and so at most this many.
constexpr int kMostDrawn = kDealerStandsAt - 1;

/// Where each value's rows begin in the table of factors. After the last comes a row of zeros.
constexpr auto kFirstFactor = [] {
    std::array<int, kTen + 1> rows{};
    for (int value = kAce; value <= kTen; ++value) {
        rows[value] = rows[value - 1] + kMostDrawn / value + 1;
    }
    return rows;
}();
constexpr int kZeroFactor = kFirstFactor.back();

constexpr std::size_t kWidth = 4;
constexpr std::size_t kLanes = 2 * kWidth;

/// A number for each of kLanes shoes. Two registers' worth halves the cost of reading the steps.
struct alignas(kLanes * sizeof(double)) Lanes {
    using Vector = double __attribute__((vector_size(kWidth * sizeof(double))));
    Vector low;
    Vector high;

    [[gnu::always_inline]] Lanes operator+(const Lanes& other) const { return {low + other.low, high + other.high}; }
    [[gnu::always_inline]] Lanes operator*(const Lanes& other) const { return {low * other.low, high * other.high}; }
    [[gnu::always_inline]] Lanes operator+(double term) const { return {low + term, high + term}; }
    [[gnu::always_inline]] Lanes operator*(double scale) const { return {low * scale, high * scale}; }
    [[gnu::always_inline]] Lanes operator/(const Lanes& other) const { return {low / other.low, high / other.high}; }
    /// For a number of cards that will be divided by.
    [[gnu::always_inline]] Lanes atLeastOne() const {
        const Vector one = Vector{} + 1.0;
        return {low > one ? low : one, high > one ? high : one};
    }
};

/// kLanes shoes, and what the dealer makes of them.
struct alignas(Lanes) DealerBatch {
    using Numbers = std::array<double, kLanes>;

    std::array<Numbers, kTen> counts;
    std::array<Numbers, kDealerTotals> totals;
    /// The chance of any one card.
    Numbers perCard;
};

std::uint8_t factorRow(int value, const DrawnCards& drawn) {
    return static_cast<std::uint8_t>(kFirstFactor[value - 1] + drawn[value - 1]);
}

/// `depletion` is how much a draw lowers a count: 1, or 0 in an endless shoe. `ways` has room for every step.
[[gnu::always_inline]] inline void walkSteps(std::span<const DealerOdds::Step> steps, double depletion,
                                             DealerBatch& batch, Lanes* ways) {
    std::array<Lanes, kZeroFactor + 1> factors;
    Lanes size{};
    for (int index = 0; index < kTen; ++index) {
        auto left = std::bit_cast<Lanes>(batch.counts[index]);
        size = size + left;
        for (int row = kFirstFactor[index]; row < kFirstFactor[index + 1]; ++row, left = left + -depletion) {
            factors[row] = left;
        }
    }
    factors[kZeroFactor] = Lanes{};
    size = size.atLeastOne();
    ways[0] = Lanes{} + 1.0;
    batch.perCard = std::bit_cast<DealerBatch::Numbers>(ways[0] / size);

    // Horner's rule: the sums are kept over the number of sequences of the current length, and divided just once.
    std::array<Lanes, kDealerTotals> totals{};
    Lanes sequences = size;
    int draws = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const DealerOdds::Step& step = steps[index];
        if (step.draws != draws) [[unlikely]] {
            draws = step.draws;
            const Lanes left = (size + -draws * depletion).atLeastOne();
            sequences = sequences * left;
#pragma GCC unroll 5
            for (Lanes& total : totals) {
                total = total * left;
            }
        }
        const Lanes here = index == 0 ? ways[0] : ways[step.parent] * factors[step.factor];
        // Copied whole, it would go through the stack in small pieces.
        ways[index].low = here.low;
        ways[index].high = here.high;
        const Lanes weight = here * step.orders;
#pragma GCC unroll 5
        for (int total = 0; total < kDealerTotals; ++total) {
            totals[total] = totals[total] + weight * factors[step.finishers[total]];
        }
    }
#pragma GCC unroll 5
    for (Lanes& total : totals) {
        total = total / sequences;
    }
    batch.totals = std::bit_cast<decltype(batch.totals)>(totals);
}

#if defined(__x86_64__)
[[gnu::target("avx2,fma")]] void walkStepsAvx2(std::span<const DealerOdds::Step> steps, double depletion,
                                               DealerBatch& batch, Lanes* ways) {
    walkSteps(steps, depletion, batch, ways);
}
#endif

void walkStepsFastest(std::span<const DealerOdds::Step> steps, double depletion, DealerBatch& batch, Lanes* ways) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        walkStepsAvx2(steps, depletion, batch, ways);
        return;
    }
#endif
    walkSteps(steps, depletion, batch, ways);
}

void readLane(const DealerBatch& batch, std::size_t lane, int naturalCard, DealerChances& chances) {
    chances.natural = naturalCard == 0 ? 0 : batch.counts[naturalCard - 1][lane] * batch.perCard[lane];
    double stands = chances.natural;
#pragma GCC unroll 5
    for (int total = 0; total < kDealerTotals; ++total) {
        chances.totals[total] = batch.totals[total][lane];
        stands += chances.totals[total];
    }
    chances.bust = std::max(1 - stands, 0.0);
}

} // namespace

DealerOdds::DealerOdds(const Rules& rules, int up) {
    if (rules.isCasino() && (up == kAce || up == kTen)) {
        naturalCard_ = kAce + kTen - up;
    }
    const HandGraph graph(Total{}.plus(up, rules.softAces()), rules.softAces(),
                          [&rules](Total total, int /*draws*/) { return rules.dealerDraws(total); });
    std::vector<int> nodes(graph.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::sort(nodes, {}, [&graph](int node) { return std::pair(graph[node].draws, node); });
    std::vector<int> stepOf(graph.size());
    for (int index = 0; index < graph.size(); ++index) {
        stepOf[nodes[index]] = index;
    }
    steps_.resize(graph.size());
    steps_.front().orders = 1;
    for (int index = 0; index < graph.size(); ++index) {
        const HandGraph::Node& node = graph[nodes[index]];
        Step& step = steps_[index];
        step.draws = static_cast<std::uint8_t>(node.draws);
        step.finishers.fill(kZeroFactor);
        for (int value = kAce; value <= kTen; ++value) {
            const Total total = node.total.plus(value, rules.softAces());
            if (node.next(value) != HandGraph::kNone) {
                Step& child = steps_[stepOf[node.next(value)]];
                child.orders += step.orders;
                child.parent = static_cast<std::uint16_t>(index);
                child.factor = factorRow(value, node.drawn);
            } else if (!total.bust() && (index > 0 || value != naturalCard_)) {
                step.finishers[total.points - kDealerStandsAt] = factorRow(value, node.drawn);
            }
        }
    }
}

std::vector<DealerChances> DealerOdds::chances(const Composition& shoe, std::span<const DrawnCards> removals) const {
    const int depletion = shoe.endless ? 0 : 1;
    std::vector<DealerChances> results(removals.size());
    std::vector<Lanes> ways(steps_.size());
    DealerBatch batch{};
    for (std::size_t first = 0; first < removals.size(); first += kLanes) {
        const std::size_t used = std::min(kLanes, removals.size() - first);
        for (std::size_t lane = 0; lane < used; ++lane) {
#pragma GCC unroll 10
            for (int index = 0; index < kTen; ++index) {
                batch.counts[index][lane] = shoe.counts[index] - depletion * removals[first + lane][index];
            }
        }
        walkStepsFastest(steps_, depletion, batch, ways.data());
        for (std::size_t lane = 0; lane < used; ++lane) {
            readLane(batch, lane, naturalCard_, results[first + lane]);
        }
    }
    return results;
}

} // namespace reckoner::blackjack
