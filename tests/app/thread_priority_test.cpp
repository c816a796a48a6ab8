#include "engines/common/parallel.h"
#include "models/common/background_job.h"
#include "tests/support/test.h"

#include <array>
#include <latch>
#include <sys/resource.h>

namespace reckoner::app {

class ThreadPriorityTest : public QObject {
    Q_OBJECT

    static int niceness() { return getpriority(PRIO_PROCESS, 0); }

private slots:
    void aJobAndItsWorkersGiveWayToTheWindow() {
        const int window = niceness();
        const int lower = std::min(window + 5, PRIO_MAX - 1);
        std::array<int, 2> workers{};
        models::BackgroundJob job(this);
        job.start(
            [](const JobControl&) {
                std::array<int, 2> seen{};
                std::latch bothAtWork(2);
                parallelFor(2, 2, [&](std::size_t, unsigned worker) {
                    seen.at(worker) = niceness();
                    bothAtWork.arrive_and_wait();
                });
                return seen;
            },
            [&](const std::array<int, 2>& seen) { workers = seen; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(workers, (std::array{lower, lower}));
        QCOMPARE(niceness(), window);
    }
};

RECKONER_TEST(ThreadPriorityTest)

} // namespace reckoner::app

#include "thread_priority_test.moc"
