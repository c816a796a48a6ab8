#include "engines/common/random.h"
#include "storage/store.h"
#include "tests/support/showing.h"
#include "ui/vectors/calculator/line_editor.h"
#include "ui/vectors/input/paged_text_edit.h"
#include "ui/vectors/plot/plane_view.h"
#include "ui/vectors/vectors_tab.h"

#include <QClipboard>

#include <benchmark/benchmark.h>
#include <ctime>

namespace reckoner::ui {
namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

QString randomEntries(std::int64_t count, std::uint64_t seed) {
    Random random(seed);
    QString text;
    for (std::int64_t index = 0; index < count; ++index) {
        text += QString::number(static_cast<int>(random.below(2001)) - 1000) + ' ';
    }
    return text.trimmed();
}

/// The tab on screen, and the longest that the window's thread has been busy at a stretch.
class ShownVectorsTab {
public:
    explicit ShownVectorsTab(benchmark::State& state) : state_(state) {
        if (!test::showForTest(tab, {1180, 700})) {
            state.SkipWithError("the tab did not show");
        }
        tab.model().load({models::VectorText{randomEntries(state.range(0), 1)},
                          models::VectorText{randomEntries(state.range(0), 2)}},
                         {});
        perform([] {});
        longest_ = 0;
    }

    ~ShownVectorsTab() { state_.counters["longest_stall_ms"] = longest_; }

    /// Returns when the answer has been painted.
    void perform(const std::function<void()>& gesture) {
        timed(gesture);
        while (tab.model().isBusy()) {
            timed([] { QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents); });
        }
        timed([] { QCoreApplication::processEvents(); });
    }

private:
    void timed(const std::function<void()>& work) {
        const double start = threadMilliseconds();
        work();
        longest_ = std::max(longest_, threadMilliseconds() - start);
    }

    benchmark::State& state_;
    double longest_ = 0;
    storage::Store store_;

public:
    VectorsTab tab{TabContext{store_}};
};

void typeAKey(benchmark::State& state) {
    ShownVectorsTab shown(state);
    auto* editor = shown.tab.findChild<PagedTextEdit*>();
    editor->goTo(editor->wholeText().size());
    bool adding = false;
    while (state.KeepRunning()) {
        adding = !adding;
        shown.perform([&] { QTest::keyClick(editor, adding ? Qt::Key_7 : Qt::Key_Backspace); });
    }
}

/// A key in the calculator's line, under as many earlier lines as the second argument says.
void typeInALine(benchmark::State& state) {
    ShownVectorsTab shown(state);
    QStringList earlier{"F = 58∠53° + 27∠152°", "u = unit(2a - 3b)", "angle(a, (1, t)) = 30°", "|u × F|"};
    for (qsizetype index = 0; earlier.size() < state.range(1); ++index) {
        earlier << earlier.at(index % 4).section("= ", index % 4 < 2 ? 1 : 0);
    }
    auto* editor = shown.tab.findChild<LineEditor*>();
    shown.perform([&] { shown.tab.model().calculator().append(earlier, {}); });
    shown.perform([&] { editor->insert("proj(F, u + b) + a/1"); });
    bool adding = false;
    while (state.KeepRunning()) {
        adding = !adding;
        shown.perform([&] { QTest::keyClick(editor, adding ? Qt::Key_7 : Qt::Key_Backspace); });
    }
}

void pasteAVector(benchmark::State& state) {
    ShownVectorsTab shown(state);
    auto* editor = shown.tab.findChild<PagedTextEdit*>();
    const std::array texts{randomEntries(state.range(0), 3), randomEntries(state.range(0), 4)};
    while (state.KeepRunning()) {
        QGuiApplication::clipboard()->setText(texts.at(state.iterations() % 2));
        editor->selectAll();
        shown.perform([&] { editor->paste(); });
    }
}

void moveATip(benchmark::State& state) {
    ShownVectorsTab shown(state);
    auto* plane = shown.tab.findChild<PlaneView*>();
    bool left = false;
    while (state.KeepRunning()) {
        left = !left;
        shown.perform([&] { QTest::keyClick(plane, left ? Qt::Key_Left : Qt::Key_Right); });
    }
}

void listTheEntries(benchmark::State& state) {
    ShownVectorsTab shown(state);
    while (state.KeepRunning()) {
        for (const Qt::Key page : {Qt::Key_3, Qt::Key_1}) {
            shown.perform([&] { QTest::keyClick(&shown.tab, page, Qt::AltModifier); });
        }
    }
}

BENCHMARK(typeAKey)->Arg(2)->Arg(3)->Arg(10'000)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK(typeAKey)->Arg(100'000)->Arg(1'000'000)->Iterations(4)->Unit(benchmark::kMillisecond);
BENCHMARK(typeInALine)
    ->Args({2, 4})
    ->Args({2, 40})
    ->Args({2, 199})
    ->Iterations(40)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(pasteAVector)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(4)->Unit(benchmark::kMillisecond);
BENCHMARK(moveATip)->Arg(2)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK(listTheEntries)->Arg(100'000)->Arg(1'000'000)->Iterations(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace reckoner::ui
