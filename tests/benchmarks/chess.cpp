#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/oddities.h"
#include "engines/chess/explain/overlays.h"
#include "engines/chess/files/collection.h"
#include "engines/chess/files/writers.h"
#include "engines/chess/perft/perft.h"
#include "tests/engines/chess/samples.h"

#include <benchmark/benchmark.h>

namespace reckoner::chess {
namespace {

/// 2,000 random games of 80 half-moves, or their final positions.
std::string randomGames(Format format) {
    Random random(1);
    std::string text;
    for (int i = 0; i < 2000; ++i) {
        text += toText({.start = startSetup(), .moves = samples::randomGame(random, 80)}, format);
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
    const std::string text = randomGames(format);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Collection::load(sourceOf(text)));
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

BENCHMARK_CAPTURE(kiwipeteDepth5, best, Instructions::BestAvailable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(kiwipeteDepth5, portable, Instructions::Portable)->Unit(benchmark::kMillisecond);
BENCHMARK(explainAnEdit)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(loadCollection, pgn, Format::Pgn)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadCollection, fen, Format::Fen)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace reckoner::chess
