#include "engines/blackjack/analysis/dealer_odds.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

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

/// What is left of the shoe once each hand has its cards.
struct CardsLeft {
    /// From kFirstFactor, a row for each number of that value that the dealer has drawn. The pair's rows are 1.
    std::array<Lanes, kFirstFactor.back()> factors;
    std::array<Lanes, kMostFinisherLists> finishers;
    /// By the pair cards that the dealer draws and the shoe, the ways to draw them.
    std::array<std::array<Lanes, DealerOdds::kMostShoes>, kMostDrawn + 1> pairWays;
    Lanes size{};

    [[gnu::always_inline]] CardsLeft(const DealerOdds::Layout& layout, const DealerOdds::Plan& plan,
                                     const CardMix& shoe, const DealerOdds::Hands& hands) {
        const double step = -shoe.depletion;
        Lanes all{};
        for (int index = 0; index < kTen; ++index) {
            Lanes left = Lanes::of(hands.drawn[index]) * step + shoe.counts[index];
            all = all + left;
            left.storeIn(factors[kFirstFactor[index]]);
            for (int gone = 1; gone < layout.mostDrawn[index]; ++gone) {
                left = left + step;
                left.storeIn(factors[kFirstFactor[index] + gone]);
            }
        }
        all.storeIn(size);
        for (std::size_t list = 0; list < plan.finishers.size(); ++list) {
            Lanes cards{};
#pragma GCC unroll 5
            for (const auto& [shortfall, value] : plan.finishers[list]) {
                cards = cards + factors[kFirstFactor[value - 1]] * shortfall;
            }
            cards.storeIn(finishers[list]);
        }
        takeOutPair(layout, step);
    }

    [[gnu::always_inline]] void takeOutPair(const DealerOdds::Layout& layout, double step) {
        const Lanes one = Lanes{} + 1.0;
        for (std::size_t shoe = 0; shoe < layout.shoes; ++shoe) {
            one.storeIn(pairWays[0][shoe]);
        }
        for (int drawn = 0; layout.pairValue != 0 && drawn < layout.mostDrawn[layout.pairValue - 1]; ++drawn) {
            Lanes& row = factors[kFirstFactor[layout.pairValue - 1] + drawn];
            Lanes left = row + 0.0;
            one.storeIn(row);
            for (std::size_t shoe = 0; shoe < layout.shoes; ++shoe, left = left + step) {
                (pairWays[drawn][shoe] * left).storeIn(pairWays[drawn + 1][shoe]);
            }
        }
    }
};

[[gnu::always_inline]] inline void walkSteps(const DealerOdds::Layout& layout, const DealerOdds::Plan& plan,
                                             const CardMix& shoe, const DealerOdds::Hands& hands,
                                             DealerOdds::Shortfalls& found) {
    const CardsLeft cards(layout, plan, shoe, hands);
    const double step = -shoe.depletion;
    const std::size_t shoes = layout.shoes;
    // Horner's rule: each sum is kept over the number of sequences of the current length, and divided just once.
    struct Fraction {
        Lanes sum;
        Lanes sequences;
    };
    std::array<Fraction, DealerOdds::kMostShoes> byShoe;
    const double firstPairFinish = plan.steps.front().pairFinish;
    for (std::size_t gone = 0; gone < shoes; ++gone) {
        const double taken = static_cast<double>(gone) * step;
        (cards.finishers[0] + taken * firstPairFinish).storeIn(byShoe[gone].sum);
        (cards.size + taken).atLeastOne().storeIn(byShoe[gone].sequences);
    }
    std::array<Lanes, kMostSteps> ways;
    (Lanes{} + 1.0).storeIn(ways[0]);
    const DealerOdds::Step* next = plan.steps.data() + 1;
    Lanes* nextWays = &ways[1];
    int draws = 0;
    for (const DealerOdds::Run& run : layout.runs) {
        if (run.draws > draws) {
            draws = run.draws;
            Lanes size = cards.size + draws * step;
            for (std::size_t gone = 0; gone < shoes; ++gone, size = size + step) {
                (byShoe[gone].sum * size.atLeastOne()).storeIn(byShoe[gone].sum);
                (byShoe[gone].sequences * size.atLeastOne()).storeIn(byShoe[gone].sequences);
            }
        }
        Lanes sum{};
        Lanes byPair{};
        for (const DealerOdds::Step* end = plan.steps.data() + run.end; next != end; ++next) {
            const Lanes here = ways[next->parent] * cards.factors[next->factor];
            sum = sum + here * (cards.finishers[next->finishers] * next->orders + next->spent * step);
            byPair = byPair + here * next->pairFinish;
            here.storeIn(*nextWays++);
        }
        for (std::size_t gone = 0; gone < shoes; ++gone, sum = sum + byPair * step) {
            (byShoe[gone].sum + sum * cards.pairWays[run.pairCards][gone]).storeIn(byShoe[gone].sum);
        }
    }
    for (std::size_t gone = 0; gone < shoes; ++gone) {
        found[gone] = std::bit_cast<LaneNumbers>(byShoe[gone].sum / byShoe[gone].sequences);
    }
}

#if defined(__x86_64__)
[[gnu::target("avx2,fma")]] void walkStepsAvx2(const DealerOdds::Layout& layout, const DealerOdds::Plan& plan,
                                               const CardMix& shoe, const DealerOdds::Hands& hands,
                                               DealerOdds::Shortfalls& found) {
    walkSteps(layout, plan, shoe, hands, found);
}
#endif

/// A step for each node of the graph, but for what depends on the player's standing.
std::vector<DealerOdds::Step> stepsThrough(const HandGraph& graph) {
    std::vector<DealerOdds::Step> steps(graph.size());
    steps.front().orders = 1;
    for (int index = 0; index < graph.size(); ++index) {
        const HandGraph::Node& node = graph[index];
        for (int value = kAce; value <= kTen; ++value) {
            if (node.next(value) != HandGraph::kNone) {
                DealerOdds::Step& child = steps[node.next(value)];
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
    plan.steps.push_back(step);
    assert(plan.steps.size() <= kMostSteps && plan.finishers.size() <= kMostFinisherLists);
}

/// For each list of finishers, the shortfall if a pair card is the one.
std::array<double, kMostFinisherLists> pairShortfalls(const DealerOdds::Plan& plan, int pairValue) {
    std::array<double, kMostFinisherLists> shortfalls{};
    for (std::size_t list = 0; list < plan.finishers.size(); ++list) {
        for (const auto& [shortfall, value] : plan.finishers[list]) {
            shortfalls[list] += value == pairValue ? shortfall : 0;
        }
    }
    return shortfalls;
}

} // namespace

DealerOdds::DealerOdds(const Rules& rules, int up) {
    if (rules.isCasino() && (up == kAce || up == kTen)) {
        naturalCard_ = kAce + kTen - up;
    }
    const HandGraph graph(Total{}.plus(up, rules.softAces()), rules.softAces(),
                          [&rules](Total total, int /*draws*/) { return rules.dealerDraws(total); });
    for (int index = 0; const Step& step : stepsThrough(graph)) {
        const HandGraph::Node& node = graph[index++];
        const auto values = finishingValues(rules, node, naturalCard_);
        for (int standing = 0; standing < kStandings; ++standing) {
            addStep(plans_[standing], step, node.drawn, values, standing);
        }
        sets_.push_back(node.drawn);
        std::ranges::transform(layout_.mostDrawn, node.drawn, layout_.mostDrawn.begin(), std::ranges::max);
    }
    arrangeSteps();
}

DealerOdds DealerOdds::againstSplit(int pairValue, std::size_t shoes) const {
    assert(shoes <= kMostShoes);
    DealerOdds odds = *this;
    odds.layout_.pairValue = pairValue;
    odds.layout_.shoes = shoes;
    odds.arrangeSteps();
    return odds;
}

void DealerOdds::arrangeSteps() {
    constexpr std::size_t kCounts = kMostDrawn + 1;
    const int pair = pairValue();
    // By draws, then pair cards, then the step's place so far.
    std::vector<std::size_t> order;
    for (const DrawnCards& set : sets_) {
        const std::size_t run = std::accumulate(set.begin(), set.end(), 0U) * kCounts + (pair == 0 ? 0 : set[pair - 1]);
        order.push_back(run * kMostSteps + order.size());
    }
    std::ranges::sort(order);
    const std::vector<DrawnCards> sets = sets_;
    std::array<std::uint16_t, kMostSteps> placeOf{};
    layout_.runs.clear();
    for (std::size_t place = 1; place < order.size(); ++place) {
        const std::size_t run = order[place] / kMostSteps;
        if (run != order[place - 1] / kMostSteps) {
            layout_.runs.push_back({static_cast<int>(run / kCounts), static_cast<int>(run % kCounts)});
        }
        layout_.runs.back().end = place + 1;
        placeOf[order[place] % kMostSteps] = static_cast<std::uint16_t>(place);
        sets_[place] = sets[order[place] % kMostSteps];
    }
    std::vector<Step> arranged(order.size());
    for (Plan& plan : plans_) {
        const auto byPair = pairShortfalls(plan, pair);
        for (std::size_t before = 0; before < arranged.size(); ++before) {
            const Step& step = plan.steps[before];
            Step& moved = arranged[placeOf[before]] = step;
            moved.parent = placeOf[step.parent];
            moved.pairFinish = step.orders * byPair[step.finishers];
        }
        plan.steps.swap(arranged);
    }
}

void DealerOdds::shortfalls(const CardMix& shoe, const Hands& hands, Shortfalls& found) const {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        walkStepsAvx2(layout_, plans_[hands.standing], shoe, hands, found);
        return;
    }
#endif
    walkSteps(layout_, plans_[hands.standing], shoe, hands, found);
}

DealerChances DealerOdds::chances(const CardMix& shoe) const {
    constexpr double kRoundingError = 1e-14;
    DealerChances chances{.natural = naturalCard_ == 0 ? 0 : shoe[naturalCard_] / shoe.size()};
    // Standing on a total falls short by the chance of that total, and twice the chance of a higher one.
    double higher = 0;
    for (int total = kDealerTotals - 1; total >= 0; --total) {
        Shortfalls found;
        shortfalls(shoe, {.standing = total + 1}, found);
        const double chance = found[0][0] - 2 * higher;
        chances.totals[total] = chance < kRoundingError ? 0 : chance;
        higher += chances.totals[total];
    }
    const double bust = 1 - chances.natural - higher;
    chances.bust = bust < kRoundingError ? 0 : bust;
    return chances;
}

} // namespace reckoner::blackjack
