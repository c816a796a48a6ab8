#include "engines/coins/till.h"

#include <benchmark/benchmark.h>

namespace reckoner::coins {
namespace {

const Values kHeaviest{1'000'000, 999'999, 700'001};

void withPlenty(benchmark::State& state, const Values& values, Money amount = kMaxAmount - 4'321) {
    const CoinSet set = CoinSet::of(plainUnits(), values).value();
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(makeChange(set, {amount, {}, 1, {}}));
    }
}

/// 100,000 pieces, and about half their worth: the amount with the most ways to make it.
void fromDrawer(benchmark::State& state, const Values& values) {
    const CoinSet set = CoinSet::of(plainUnits(), values).value();
    Pieces drawer;
    for (const Money value : values) {
        drawer[value] = 100'000 / std::ssize(values);
    }
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(makeChange(set, {worthOf(drawer) / 2 + 7, {}, 1, drawer}));
    }
}

void checkGreedy(benchmark::State& state, const Values& values) {
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(greedyCounterexample(values));
    }
}

BENCHMARK_CAPTURE(withPlenty, euros, CoinSet(*findCurrency("EUR")).values());
BENCHMARK_CAPTURE(withPlenty, upTo59, Values{59, 57, 32, 7, 1});
BENCHMARK_CAPTURE(withPlenty, upTo1000, Values{1'000, 997, 503, 251, 97, 1});
BENCHMARK_CAPTURE(withPlenty, upTo10007, Values{10'007, 9'973, 5'003, 2'503, 997, 1});
BENCHMARK_CAPTURE(withPlenty, heaviest, kHeaviest);
BENCHMARK_CAPTURE(withPlenty, heaviestMiddlingAmount, kHeaviest, 10'000'054'321);
BENCHMARK_CAPTURE(fromDrawer, usCoins, CoinSet().values());
BENCHMARK_CAPTURE(fromDrawer, euros, CoinSet(*findCurrency("EUR")).values());
BENCHMARK_CAPTURE(fromDrawer, heaviest, kHeaviest);
BENCHMARK_CAPTURE(checkGreedy, euros, CoinSet(*findCurrency("EUR")).values());
BENCHMARK_CAPTURE(checkGreedy, heaviest, kHeaviest);

} // namespace
} // namespace reckoner::coins
