#include "models/common/background_job.h"

#include "models/common/thread_priority.h"

#include <QCoreApplication>

#include <atomic>
#include <system_error>
#include <utility>

namespace reckoner::models {
namespace {

QString causeOf(const std::exception_ptr& cause) {
    try {
        std::rethrow_exception(cause);
    } catch (const std::bad_alloc&) {
        return BackgroundJob::tr("there is not enough free memory");
    } catch (const std::system_error& error) {
        return error.code() == std::errc::resource_unavailable_try_again
                   ? BackgroundJob::tr("the system has no thread or memory to spare")
                   : QString::fromUtf8(error.what());
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace

BackgroundJob::BackgroundJob(QObject* owner) : QObject(owner) {
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &BackgroundJob::launch);
    patience_.setSingleShot(true);
    patience_.setInterval(kBusyDelay);
    connect(&patience_, &QTimer::timeout, this, [this] {
        busy_ = true;
        emit busyChanged(true);
    });
}

BackgroundJob::~BackgroundJob() {
    stop_.request_stop();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    debounce_.stop();
    waiting_ = {};
    if (running_) {
        setRunning(false);
    }
}

void BackgroundJob::post(const JobControl& control, std::function<void()> deliver) {
    QMetaObject::invokeMethod(
        this,
        [this, stop = control.stop, deliver = std::move(deliver)] {
            try {
                if (!stop.stop_requested()) {
                    deliver();
                }
            } catch (const std::exception&) {
                announceFailure(std::current_exception());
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
    emit progressed(0);
    if (!running_) {
        setRunning(true);
    }
}

void BackgroundJob::launch() {
    {
        const std::scoped_lock lock(mutex_);
        next_ = {std::exchange(waiting_, {}), stop_.get_token()};
        if (std::exchange(threadTakesRuns_, true)) {
            return;
        }
    }
    if (thread_.joinable()) {
        thread_.join();
    }
    try {
        const std::scoped_lock lock(mutex_); // The thread must outlast its constructor: see parallelFor().
        thread_ = std::thread(&BackgroundJob::takeRuns, this);
    } catch (const std::exception&) {
        threadTakesRuns_ = false;
        next_ = {};
        post({stop_.get_token()}, [this, cause = std::current_exception()] { announceFailure(cause); });
    }
}

void BackgroundJob::takeRuns() {
    lowerThreadPriority();
    for (;;) {
        std::unique_lock lock(mutex_);
        const Run run = std::exchange(next_, {});
        if (!run.task) {
            threadTakesRuns_ = false;
            return;
        }
        lock.unlock();
        if (!run.stop.stop_requested()) {
            carryOut(run);
        }
    }
}

void BackgroundJob::carryOut(const Run& run) {
    std::atomic<int> lastThousandth = -1;
    JobControl control{.stop = run.stop};
    control.onProgress = [&](double shareDone) {
        const int thousandth = static_cast<int>(shareDone * 1000);
        if (lastThousandth.exchange(thousandth) != thousandth) {
            post(control, [this, shareDone] { emit progressed(shareDone); });
        }
    };
    try {
        post(control, [this, deliver = run.task(control)] { finish(deliver); });
    } catch (const std::exception&) {
        post(control, [this, cause = std::current_exception()] { announceFailure(cause); });
    }
}

// Listeners to runningChanged should find the result in place, and `deliver` may start the next run.
void BackgroundJob::finish(const Delivery& deliver) {
    running_ = false;
    deliver();
    if (!running_) {
        setRunning(false);
    }
}

void BackgroundJob::announceFailure(const std::exception_ptr& cause) {
    JobFailure failure(tr("That could not be finished: %1.").arg(causeOf(cause)));
    stop_.request_stop();
    finish([&] { emit failed(failure.message); });
    for (QObject* owner = parent(); owner != nullptr && !failure.isAccepted(); owner = owner->parent()) {
        QCoreApplication::sendEvent(owner, &failure);
    }
}

void BackgroundJob::setRunning(bool running) {
    running_ = running;
    if (!running) {
        patience_.stop();
    } else if (!busy_ && !patience_.isActive()) {
        patience_.start();
    }
    if (!running && std::exchange(busy_, false)) {
        emit busyChanged(false);
    }
    emit runningChanged(running);
}

} // namespace reckoner::models
