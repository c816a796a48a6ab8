#include "engines/blackjack/analysis/dealer_odds.h"

namespace reckoner::blackjack {
namespace {

/// A dealer who still draws has drawn fewer cards than this.
constexpr int kDrawLimit = 16;
constexpr int kZeroFactor = kTen * kDrawLimit;
constexpr std::size_t kLanes = 4;

struct alignas(kLanes * sizeof(double)) Lanes {
    double __attribute__((vector_size(kLanes * sizeof(double)))) of;
};

/// kLanes shoes, and what the dealer makes of them.
struct DealerBatch {
    std::array<Lanes, kTen> counts;
    std::array<Lanes, kDealerTotals> totals;
};

std::uint8_t factorRow(int value, const DrawnCards& drawn) {
    return static_cast<std::uint8_t>((value - 1) * kDrawLimit + drawn[value - 1]);
}

/// `depletion` is how much a draw lowers a count: 1, or 0 in an endless shoe. `ways` has room for every step.
[[gnu::always_inline]] inline void walkSteps(std::span<const DealerOdds::Step> steps, double depletion,
                                             DealerBatch& batch, Lanes* ways) {
    std::array<Lanes, kZeroFactor + 1> factors;
    Lanes size{};
    for (int index = 0; index < kTen; ++index) {
        size.of += batch.counts[index].of;
        for (int gone = 0; gone < kDrawLimit; ++gone) {
            factors[index * kDrawLimit + gone].of = batch.counts[index].of - gone * depletion;
        }
    }
    const Lanes one{Lanes{}.of + 1.0};
    factors[kZeroFactor] = Lanes{};

    std::array<Lanes, kDealerTotals> totals{};
    Lanes perSequence = one;
    int draws = -1;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const DealerOdds::Step& step = steps[index];
        if (step.draws != draws) {
            draws = step.draws;
            const Lanes left{size.of - draws * depletion};
            perSequence.of /= left.of > one.of ? left.of : one.of;
        }
        ways[index].of = index == 0 ? one.of : ways[step.parent].of * factors[step.factor].of;
        const Lanes weight{ways[index].of * (perSequence.of * step.orders)};
#pragma GCC unroll 5
        for (int total = 0; total < kDealerTotals; ++total) {
            totals[total].of += weight.of * factors[step.finishers[total]].of;
        }
    }
    batch.totals = totals;
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void walkStepsAvx2(std::span<const DealerOdds::Step> steps, double depletion,
                                           DealerBatch& batch, Lanes* ways) {
    walkSteps(steps, depletion, batch, ways);
}
#endif

void walkStepsFastest(std::span<const DealerOdds::Step> steps, double depletion, DealerBatch& batch, Lanes* ways) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        walkStepsAvx2(steps, depletion, batch, ways);
        return;
    }
#endif
    walkSteps(steps, depletion, batch, ways);
}

DealerChances chancesInLane(const DealerBatch& batch, std::size_t lane, int naturalCard) {
    DealerChances chances;
    if (naturalCard != 0) {
        double size = 0;
        for (const Lanes& count : batch.counts) {
            size += count.of[lane];
        }
        chances.natural = batch.counts[naturalCard - 1].of[lane] / size;
    }
    double stands = chances.natural;
    for (int total = 0; total < kDealerTotals; ++total) {
        chances.totals[total] = batch.totals[total].of[lane];
        stands += chances.totals[total];
    }
    chances.bust = std::max(1 - stands, 0.0);
    return chances;
}

} // namespace

DealerOdds::DealerOdds(const Rules& rules, int up) : up_(up) {
    if (rules.isCasino() && (up == kAce || up == kTen)) {
        naturalCard_ = kAce + kTen - up;
    }
    const HandGraph graph(Total{}.plus(up, rules.softAces()), rules.softAces(),
                          [&rules](Total total, int /*draws*/) { return rules.dealerDraws(total); });
    steps_.resize(graph.size());
    steps_.front().orders = 1;
    for (int index = 0; index < graph.size(); ++index) {
        const HandGraph::Node& node = graph[index];
        Step& step = steps_[index];
        step.draws = static_cast<std::uint8_t>(node.draws);
        step.finishers.fill(kZeroFactor);
        for (int value = kAce; value <= kTen; ++value) {
            const Total total = node.total.plus(value, rules.softAces());
            if (node.next(value) != HandGraph::kNone) {
                Step& child = steps_[node.next(value)];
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
    std::vector<DealerChances> results;
    results.reserve(removals.size());
    std::vector<Lanes> ways(steps_.size());
    DealerBatch batch{};
    for (std::size_t first = 0; first < removals.size(); first += kLanes) {
        const std::size_t used = std::min(kLanes, removals.size() - first);
        for (std::size_t lane = 0; lane < used; ++lane) {
            for (int index = 0; index < kTen; ++index) {
                batch.counts[index].of[lane] = shoe.counts[index] - depletion * removals[first + lane][index];
            }
        }
        walkStepsFastest(steps_, depletion, batch, ways.data());
        for (std::size_t lane = 0; lane < used; ++lane) {
            results.push_back(chancesInLane(batch, lane, naturalCard_));
        }
    }
    return results;
}

} // namespace reckoner::blackjack
