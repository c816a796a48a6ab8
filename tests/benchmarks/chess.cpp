#include "engines/chess/board/perft/perft.h"
#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/oddities.h"
#include "engines/chess/explain/overlays.h"
#include "engines/chess/formats/collection.h"
#include "engines/chess/formats/writers.h"
#include "tests/engines/chess/samples.h"

#include <benchmark/benchmark.h>

namespace reckoner::chess {
namespace {

/// Random games of 80 half-moves, or their final positions.
std::string randomGames(Format format, std::int64_t count) {
    Random random(1);
    std::string text;
    for (std::int64_t i = 0; i < count; ++i) {
        text += toText({.start = startSetup(), .game = GameTree(samples::randomGame(random, 80))}, format);
    }
    return text;
}

void kiwipeteDepth5(benchmark::State& state, Instructions instructions) {
    const Position position = samples::positionOf(samples::kKiwipete);
    std::uint64_t nodes = 0;
    while (state.KeepRunning()) {
        nodes += perft(position, 5, instructions);
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}

/// All that the window asks of the engine after an edit.
void explainAnEdit(benchmark::State& state) {
    Random random(1);
    while (state.KeepRunning()) {
        const Position position = samples::randomPosition(random);
        benchmark::DoNotOptimize(explain(position));
        benchmark::DoNotOptimize(odditiesOf(position.setup()));
        benchmark::DoNotOptimize(placementHints(position.setup(), {Color::White, PieceType::Queen}));
    }
}

void loadCollection(benchmark::State& state, Format format) {
    const std::string text = randomGames(format, state.range(0));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Collection::load(sourceOf(text)));
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

void searchCollection(benchmark::State& state) {
    const Collection games = Collection::load(sourceOf(randomGames(Format::Pgn, state.range(0)))).value();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(games.search("lasker 1906"));
    }
}

void atTwoSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(2'000)->Arg(20'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(kiwipeteDepth5, best, Instructions::BestAvailable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(kiwipeteDepth5, portable, Instructions::Portable)->Unit(benchmark::kMillisecond);
BENCHMARK(explainAnEdit)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(loadCollection, pgn, Format::Pgn)->Apply(atTwoSizes);
BENCHMARK_CAPTURE(loadCollection, fen, Format::Fen)->Apply(atTwoSizes);
BENCHMARK(searchCollection)->Apply(atTwoSizes);

} // namespace
} // namespace reckoner::chess
