// How long a key press in the amount field takes to reach the screen, and the longest worksheet to become a PDF.

#include "storage/store.h"
#include "tests/support/showing.h"
#include "ui/change/change_tab.h"
#include "ui/change/sheets/worksheet.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QLineEdit>
#include <QPixmapCache>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace reckoner {
namespace {

/// Types a fifteen-digit amount again and again, from a cold start, with the store on disk.
void typeAnAmount(benchmark::State& state, const char* set, int ownSets = 0) {
    QPixmapCache::clear();
    const QTemporaryDir folder;
    storage::Store store(folder.filePath("store.sqlite"));
    QJsonObject sets;
    for (int index = 0; index < ownSets; ++index) {
        sets[QString::number(index)] = QJsonArray{1, 3, 4, 10 + index};
    }
    store.save("change", {{"set", set}, {"own_sets", sets}});
    ui::ChangeTab tab({store});
    if (!test::showForTest(tab, {1180, 696})) {
        state.SkipWithError("the tab did not show");
        return;
    }
    auto& field = test::child<QLineEdit>(tab, "amount");
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        if (times.size() % 15 == 0) {
            field.selectAll();
        }
        QElapsedTimer clock;
        clock.start();
        QTest::keyClick(&field, static_cast<char>('1' + times.size() * times.size() % 17 % 9));
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

void saveTheLongestWorksheet(benchmark::State& state, const char* set) {
    storage::Store store;
    models::ChangeModel till(store);
    till.chooseSet(set);
    models::ChangePractice practice(store, till, 1);
    practice.setLevel(change::kLevels.back());
    practice.setSalesOnASheet(models::kMostSalesOnASheet);
    const ui::Printout sheet = ui::changeWorksheet(practice.worksheet().value());
    for ([[maybe_unused]] auto round : state) {
        QPixmapCache::clear();
        state.counters["bytes"] = static_cast<double>(ui::toPdf(sheet).size());
    }
}

BENCHMARK_CAPTURE(typeAnAmount, usCoins, "us-coins")->Iterations(150)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(typeAnAmount, euros, "EUR")->Iterations(150)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(typeAnAmount, tenSetsKept, "us-coins", 10)->Iterations(150)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(typeAnAmount, hundredSetsKept, "us-coins", 100)->Iterations(150)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveTheLongestWorksheet, euros, "EUR")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveTheLongestWorksheet, dollars, "USD")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace reckoner
