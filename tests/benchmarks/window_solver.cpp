// How long the Solve page takes to obey Stop: from the click until the search has ended and its verdict is painted.

#include "tests/ui/chess/chess_player.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace {

void stopInTheWindow(benchmark::State& state, const QString& stipulation) {
    reckoner::test::ChessPlayer user;
    user.open(reckoner::test::ChessPlayer::Solve);
    user.tab().openText("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - Stipulation " + stipulation +
                        ';');
    double worst = 0;
    int wait = 50;
    for ([[maybe_unused]] auto iteration : state) {
        wait *= 2;
        QTest::qWait(wait);
        if (!QTest::qWaitFor([&] { return user.find("stop").isVisible(); }) || user.text("soundness") != "Solving…") {
            state.SkipWithError("there is no search to stop");
            return;
        }
        QElapsedTimer clock;
        clock.start();
        user.clickOn("stop");
        while (user.text("soundness") != "Unknown") {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
        const double delay = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        state.SetIterationTime(delay / 1000);
        worst = std::max(worst, delay);
        user.clickOn("stop"); // It now reads "Solve again".
    }
    state.counters["worst_ms"] = worst;
}

void fiveStops(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(stopInTheWindow, directmate, "#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopInTheWindow, selfmate, "s#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopInTheWindow, helpmate, "h#7")->Apply(fiveStops);

} // namespace
