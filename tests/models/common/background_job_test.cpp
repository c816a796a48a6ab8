#include "models/common/background_job.h"
#include "tests/support/test.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

namespace reckoner::models {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void worksElsewhereAndDeliversHere() {
        QThread* worker = nullptr;
        BackgroundJob job;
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
        QCOMPARE(progress.size(), 1);
    }

    void aStaleResultNeverArrives() {
        QList<int> results;
        QSemaphore started;
        BackgroundJob job;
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
        BackgroundJob job;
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
};

RECKONER_TEST(BackgroundJobTest)

} // namespace reckoner::models

#include "background_job_test.moc"
