#include "engines/blackjack/analysis/dealer_odds.h"

#include <bit>
#include <cassert>

namespace reckoner::blackjack {
namespace {

/// A dealer who still draws has drawn cards worth at most this much, and so at most this many.
constexpr int kMostDrawn = kDealerStandsAt - 1;
/// More than any rules give one up card.
constexpr std::size_t kMostSteps = 512;
constexpr std::size_t kMostFinisherLists = 32;

/// Where each value's rows begin in the table of factors.
constexpr auto kFirstFactor = [] {
    std::array<int, kTen + 1> rows{};
    for (int value = kAce; value <= kTen; ++value) {
        rows[value] = rows[value - 1] + kMostDrawn / value + 1;
    }
    return rows;
}();

constexpr std::size_t kWidth = DealerOdds::kLanes / 2;
using LaneNumbers = std::array<double, DealerOdds::kLanes>;

/// A number for each of kLanes hands. Two registers' worth halves the cost of reading the steps.
struct alignas(sizeof(LaneNumbers)) Lanes {
    using Vector = double __attribute__((vector_size(kWidth * sizeof(double))));
    Vector low;
    Vector high;

    [[gnu::always_inline]] static Lanes of(const std::array<std::int32_t, DealerOdds::kLanes>& numbers) {
        using Integers = std::int32_t __attribute__((vector_size(kWidth * sizeof(std::int32_t))));
        const auto halves = std::bit_cast<std::array<std::array<std::int32_t, kWidth>, 2>>(numbers);
        return {__builtin_convertvector(std::bit_cast<Integers>(halves[0]), Vector),
                __builtin_convertvector(std::bit_cast<Integers>(halves[1]), Vector)};
    }
    /// Copied whole, it would go through the stack in small pieces.
    [[gnu::always_inline]] void storeIn(Lanes& place) const {
        place.low = low;
        place.high = high;
    }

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

[[gnu::always_inline]] inline LaneNumbers walkSteps(const DealerOdds::Plan& plan, const CardMix& shoe,
                                                    const DealerOdds::Hands& hands) {
    std::array<Lanes, kFirstFactor.back()> factors;
    Lanes size{};
    for (int index = 0; index < kTen; ++index) {
        Lanes left = Lanes::of(hands.drawn[index]) * -shoe.depletion + shoe.counts[index];
        size = size + left;
        left.storeIn(factors[kFirstFactor[index]]);
        for (int gone = 1; gone < plan.mostDrawn[index]; ++gone) {
            left = left + -shoe.depletion;
            left.storeIn(factors[kFirstFactor[index] + gone]);
        }
    }
    std::array<Lanes, kMostFinisherLists> finishers;
    for (std::size_t list = 0; list < plan.finishers.size(); ++list) {
        Lanes cards{};
#pragma GCC unroll 5
        for (const auto& [shortfall, value] : plan.finishers[list]) {
            cards = cards + factors[kFirstFactor[value - 1]] * shortfall;
        }
        cards.storeIn(finishers[list]);
    }

    // Horner's rule: the sum is kept over the number of sequences of the current length, and divided just once.
    std::array<Lanes, kMostSteps> ways;
    (Lanes{} + 1.0).storeIn(ways[0]);
    Lanes sequences = size.atLeastOne();
    Lanes sum = finishers[0];
    Lanes spent{};
    const std::span<const DealerOdds::Step> steps = plan.steps;
    for (std::size_t index = 1; index < steps.size();) {
        const int draws = steps[index].draws;
        const Lanes left = (size + -draws * shoe.depletion).atLeastOne();
        sequences = sequences * left;
        sum = sum * left;
        spent = spent * left;
        for (; index < steps.size() && steps[index].draws == draws; ++index) {
            const DealerOdds::Step& step = steps[index];
            const Lanes here = ways[step.parent] * factors[step.factor];
            sum = sum + here * (finishers[step.finishers] * step.orders);
            spent = spent + here * step.spent;
            here.storeIn(ways[index]);
        }
    }
    return std::bit_cast<LaneNumbers>((sum + spent * -shoe.depletion) / sequences);
}

#if defined(__x86_64__)
[[gnu::target("avx2,fma")]] LaneNumbers walkStepsAvx2(const DealerOdds::Plan& plan, const CardMix& shoe,
                                                      const DealerOdds::Hands& hands) {
    return walkSteps(plan, shoe, hands);
}
#endif

/// A step for each node of the graph, but for what depends on the player's standing.
std::vector<DealerOdds::Step> stepsThrough(const HandGraph& graph, std::span<const int> nodes) {
    std::vector<int> stepOf(graph.size());
    for (int index = 0; index < graph.size(); ++index) {
        stepOf[nodes[index]] = index;
    }
    std::vector<DealerOdds::Step> steps(graph.size());
    steps.front().orders = 1;
    for (int index = 0; index < graph.size(); ++index) {
        const HandGraph::Node& node = graph[nodes[index]];
        steps[index].draws = static_cast<std::uint8_t>(node.draws);
        for (int value = kAce; value <= kTen; ++value) {
            if (node.next(value) != HandGraph::kNone) {
                DealerOdds::Step& child = steps[stepOf[node.next(value)]];
                child.orders += steps[index].orders;
                child.parent = static_cast<std::uint16_t>(index);
                child.factor = static_cast<std::uint8_t>(kFirstFactor[value - 1] + node.drawn[value - 1]);
            }
        }
    }
    return steps;
}

/// For each of the dealer's totals, the value that makes it with one more card, or 0.
std::array<int, kDealerTotals> finishingValues(const Rules& rules, const HandGraph::Node& node, int naturalCard) {
    std::array<int, kDealerTotals> values{};
    for (int value = kAce; value <= kTen; ++value) {
        const Total total = node.total.plus(value, rules.softAces());
        if (!rules.dealerDraws(total) && !total.bust() && (node.draws > 0 || value != naturalCard)) {
            values[total.points - kDealerStandsAt] = value;
        }
    }
    return values;
}

void addStep(DealerOdds::Plan& plan, DealerOdds::Step step, const DrawnCards& drawn,
             const std::array<int, kDealerTotals>& values, int standing) {
    std::array<DealerOdds::Finisher, kDealerTotals> finishers{};
    for (int total = std::max(standing - 1, 0); total < kDealerTotals; ++total) {
        if (values[total] != 0) {
            finishers[total] = {total == standing - 1 ? 1.0 : 2.0, values[total]};
            step.spent += step.orders * finishers[total].shortfall * drawn[values[total] - 1];
        }
    }
    const auto known = std::ranges::find(plan.finishers, finishers);
    step.finishers = static_cast<std::uint8_t>(known - plan.finishers.begin());
    if (known == plan.finishers.end()) {
        plan.finishers.push_back(finishers);
    }
    std::ranges::transform(plan.mostDrawn, drawn, plan.mostDrawn.begin(), std::ranges::max);
    plan.steps.push_back(step);
    assert(plan.steps.size() <= kMostSteps && plan.finishers.size() <= kMostFinisherLists);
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
    const std::vector<Step> steps = stepsThrough(graph, nodes);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const HandGraph::Node& node = graph[nodes[index]];
        const auto values = finishingValues(rules, node, naturalCard_);
        for (int standing = 0; standing < kStandings; ++standing) {
            addStep(plans_[standing], steps[index], node.drawn, values, standing);
        }
    }
}

std::array<double, DealerOdds::kLanes> DealerOdds::shortfalls(const CardMix& shoe, const Hands& hands) const {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return walkStepsAvx2(plans_[hands.standing], shoe, hands);
    }
#endif
    return walkSteps(plans_[hands.standing], shoe, hands);
}

DealerChances DealerOdds::chances(const CardMix& shoe) const {
    constexpr double kRoundingError = 1e-14;
    DealerChances chances{.natural = naturalCard_ == 0 ? 0 : shoe[naturalCard_] / shoe.size()};
    // Standing on a total falls short by the chance of that total, and twice the chance of a higher one.
    double higher = 0;
    for (int total = kDealerTotals - 1; total >= 0; --total) {
        const double chance = shortfalls(shoe, {.standing = total + 1}).front() - 2 * higher;
        chances.totals[total] = chance < kRoundingError ? 0 : chance;
        higher += chances.totals[total];
    }
    const double bust = 1 - chances.natural - higher;
    chances.bust = bust < kRoundingError ? 0 : bust;
    return chances;
}

} // namespace reckoner::blackjack
