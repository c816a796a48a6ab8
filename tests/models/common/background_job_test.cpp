#include "models/common/background_job.h"
#include "tests/support/resource_limit.h"
#include "tests/support/test.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include <list>

namespace reckoner::models {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void worksElsewhereAndDeliversHere() {
        QThread* worker = nullptr;
        BackgroundJob job(this);
        const QSignalSpy progress(&job, &BackgroundJob::progressed);
        job.start(
            [](const JobControl& control) {
                control.report(0.5);
                control.report(0.5);
                return QThread::currentThread();
            },
            [&](QThread* thread) { worker = thread; });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(worker != nullptr && worker != QThread::currentThread());
        QCOMPARE(QList<QVariantList>(progress), (QList<QVariantList>{{0.0}, {0.5}}));
    }

    void aStaleResultNeverArrives() {
        QList<int> results;
        QSemaphore started;
        BackgroundJob job(this);
        const auto keep = [&](int result) { results << result; };
        job.start(
            [&](const JobControl& control) {
                started.release();
                while (!control.stopRequested()) {
                    QThread::yieldCurrentThread();
                }
                return 1;
            },
            keep);
        started.acquire();
        job.start([](const JobControl&) { return 2; }, keep, std::chrono::hours(1));
        job.start([](const JobControl&) { return 3; }, keep, std::chrono::milliseconds(1));
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList<int>{3});
    }

    void cancelDropsEvenAFinishedResult() {
        QList<int> results;
        QSemaphore finished;
        BackgroundJob job(this);
        const auto keep = [&](int result) { results << result; };
        job.start(
            [&](const JobControl&) {
                finished.release();
                return 1;
            },
            keep);
        finished.acquire();
        job.cancel();
        QVERIFY(!job.isRunning());
        job.start([](const JobControl&) { return 2; }, keep);
        QTRY_COMPARE(results, QList<int>{2});
    }

    void anExceptionIsReportedAndTheJobWorksAgain() {
        int result = 0;
        BackgroundJob job(this);
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        const auto keep = [&](int value) { result = value; };
        job.start([](const JobControl&) -> int { throw std::bad_alloc(); }, keep);
        QTRY_VERIFY(!job.isRunning());
        job.start([](const JobControl&) { return 1; }, [](int) { throw std::runtime_error("no room"); });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(failures.size(), 2);
        QCOMPARE(failures[0][0], "That could not be finished: there is not enough free memory.");
        QCOMPARE(failures[1][0], "That could not be finished: no room.");
        job.start([](const JobControl&) { return 2; }, keep);
        QTRY_COMPARE(result, 2);
    }

    void aThreadThatCannotStartIsReported() {
        if (!test::ResourceLimit::isPossible()) {
            QSKIP("This system has no such limit.");
        }
        // The stacks of threads that have ended are kept for reuse, so it takes several jobs to need a new one.
        constexpr int kJobs = 16;
        QSemaphore release;
        QStringList failures;
        std::list<BackgroundJob> jobs;
        {
            const test::ResourceLimit noRoomForAStack(test::Resource::SpareMemory, 1U << 20U);
            for (int count = 0; count < kJobs; ++count) {
                BackgroundJob& job = jobs.emplace_back(this);
                connect(&job, &BackgroundJob::failed, this, [&](const QString& message) { failures << message; });
                job.start([&](const JobControl&) { return release.tryAcquire(1, 60'000); }, [](bool) {});
            }
        }
        release.release(kJobs);
        QTRY_VERIFY(std::ranges::none_of(jobs, &BackgroundJob::isRunning));
        QVERIFY(failures.contains("That could not be finished: the system has no thread or memory to spare."));
    }

    void onlySlowWorkCountsAsBusy() {
        QSemaphore release;
        BackgroundJob job(this);
        job.start([&](const JobControl&) { return release.tryAcquire(1, 60'000); }, [](bool) {});
        QVERIFY(job.isRunning() && !job.isBusy());
        QTRY_VERIFY(job.isBusy());
        release.release();
        QTRY_VERIFY(!job.isRunning() && !job.isBusy());
    }
};

RECKONER_TEST(BackgroundJobTest)

} // namespace reckoner::models

#include "background_job_test.moc"
