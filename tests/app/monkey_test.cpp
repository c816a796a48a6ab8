#include "app/appearance.h"
#include "app/main_window.h"
#include "storage/store.h"
#include "tests/app/monkey.h"
#include "tests/app/monkey_guide.h"
#include "tests/support/reckon_process.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QStackedWidget>
#include <QTemporaryDir>

#include <filesystem>
#include <limits>
#include <malloc.h>

namespace reckoner::app {

/// A short run by default. scripts/checks/monkey asks for a long one, and judges the figures that this prints.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int residentMegabytes() {
        return QString(test::readFile("/proc/self/status")).section("VmRSS:", 1).section("kB", 0, 0).toInt() / 1024;
    }

    static double allocatedMegabytes() {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
    }

    /// Counts the actions after which each page of a stack, and each dialog, was showing.
    static void countVisits(const QWidget& window, QMap<QString, int>& visits) {
        for (const QStackedWidget* stack : window.findChildren<QStackedWidget*>()) {
            if (stack->metaObject() != &QStackedWidget::staticMetaObject) {
                continue; // It chooses a picture, not a page.
            }
            for (int page = 0; page < stack->count(); ++page) {
                const QString owner = stack->parentWidget()->metaObject()->className();
                const QString name = QString("%1 %2 %3").arg(owner.section(':', -1), stack->objectName()).arg(page + 1);
                visits[name] += stack->widget(page)->isVisible() ? 1 : 0;
            }
        }
        for (const QDialog* dialog : window.findChildren<QDialog*>()) {
            visits[QString(dialog->metaObject()->className()).section(':', -1)] += dialog->isVisible() ? 1 : 0;
        }
    }

private slots:
    void randomInputBreaksNothing() {
        constexpr int kActionsBetweenLeads = 1000;
        const int actions = qEnvironmentVariable("RECKONER_MONKEY_ACTIONS", "1500").toInt();
        const QTemporaryDir folder;
        Appearance appearance;
        storage::Store store(folder.filePath("store.sqlite"));
        MainWindow window(store, appearance);
        QVERIFY(test::showForTest(window, {960, 640}));

        const QDir files(folder.filePath("examples"));
        std::filesystem::copy(QDir(test::sourcePath("docs/examples")).filesystemPath(), files.filesystemPath(),
                              std::filesystem::copy_options::recursive);
        test::MonkeyGuide guide(window, files);
        test::Monkey monkey(window, files, qEnvironmentVariable("RECKONER_MONKEY_SEED", "1").toULongLong());
        std::pair<qint64, QString> slowest;
        // A search holds its table for a while, so only the least memory in a stretch tells of a leak.
        int leastResident = std::numeric_limits<int>::max();
        QMap<QString, int> visits;
        for (int done = 1; done <= actions; ++done) {
            if (done % kActionsBetweenLeads == 0) {
                guide.leadToNextPage();
            }
            QElapsedTimer clock;
            clock.start();
            monkey.act();
            slowest = std::max(slowest, {clock.elapsed(), monkey.lastAction()});
            QCOMPARE(store.problem(), "");
            countVisits(window, visits);
            leastResident = std::min(leastResident, residentMegabytes());
            if (done % (actions / 10) == 0) {
                qInfo("after %d actions: %d MiB, %.1f allocated, %lld widgets, slowest %lld ms (%s)", done,
                      std::exchange(leastResident, std::numeric_limits<int>::max()), allocatedMegabytes(),
                      QApplication::allWidgets().size(), slowest.first, qPrintable(slowest.second));
                slowest = {};
                ui::setMotionOn(!ui::isMotionOn());
            }
        }
        for (const auto& [page, count] : visits.asKeyValueRange()) {
            qInfo("%s: shown %d times", qPrintable(page), count);
        }
        QVERIFY(window.isVisible());
        QCOMPARE(window.findChildren<ui::Tab*>().size(), allTabs().size());
    }
};

RECKONER_TEST(MonkeyTest)

} // namespace reckoner::app

#include "monkey_test.moc"
