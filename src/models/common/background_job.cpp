#include "models/common/background_job.h"

#include <atomic>

namespace reckoner::models {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    // One thread: a new run waits for the cancelled one, so runs may share a cache or a table.
    pool_.setMaxThreadCount(1);
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &BackgroundJob::launch);
}

BackgroundJob::~BackgroundJob() {
    stop_.request_stop();
    pool_.clear();
    pool_.waitForDone();
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    debounce_.stop();
    waiting_ = {};
    setRunning(false);
}

void BackgroundJob::post(const JobControl& control, std::function<void()> deliver) {
    QMetaObject::invokeMethod(
        this,
        [stop = control.stop, deliver = std::move(deliver)] {
            if (!stop.stop_requested()) {
                deliver();
            }
        },
        Qt::QueuedConnection);
}

void BackgroundJob::schedule(Task task, std::chrono::milliseconds delay) {
    stop_.request_stop();
    stop_ = {};
    waiting_ = std::move(task);
    if (delay.count() > 0) {
        debounce_.start(delay);
    } else {
        debounce_.stop();
        launch();
    }
    setRunning(true);
}

void BackgroundJob::launch() {
    pool_.clear();
    pool_.start([this, task = std::exchange(waiting_, {}), stop = stop_.get_token()] {
        std::atomic<int> lastThousandth = -1;
        JobControl control{.stop = stop};
        control.onProgress = [&](double shareDone) {
            const int thousandth = static_cast<int>(shareDone * 1000);
            if (lastThousandth.exchange(thousandth) != thousandth) {
                post(control, [this, shareDone] { emit progressed(shareDone); });
            }
        };
        if (stop.stop_requested()) {
            return;
        }
        post(control, [this, deliver = task(control)] {
            // Listeners to runningChanged should find the result in place, and `deliver` may start the next run.
            running_ = false;
            deliver();
            if (!running_) {
                emit runningChanged(false);
            }
        });
    });
}

void BackgroundJob::setRunning(bool running) {
    if (running != running_) {
        running_ = running;
        emit runningChanged(running);
    }
}

} // namespace reckoner::models
