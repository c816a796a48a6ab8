#pragma once

#include "engines/common/job_control.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <memory>

namespace reckoner::models {

/// One slot for work off the window's thread. Starting again cancels what came before, whose result never arrives.
/// Declare it after the members that its callbacks use: destroying it cancels the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// After `delay`, calls work(const JobControl&) on another thread, and then done(result) on this one.
    /// `work` must hold copies of all it reads.
    template <typename Work, typename Done>
    void start(Work work, Done done, std::chrono::milliseconds delay = {}) {
        schedule(
            [work = std::move(work), done = std::move(done)](const JobControl& control) mutable -> Delivery {
                auto result = std::make_shared<decltype(work(control))>(work(control));
                return [done, result]() mutable { done(std::move(*result)); };
            },
            delay);
    }

    void cancel();

    /// From start() until the result is delivered or the job cancelled.
    bool isRunning() const { return running_; }

    /// For a part of the result, from inside `work`: calls `deliver` on the job's own thread, unless cancelled by then.
    void post(const JobControl& control, std::function<void()> deliver);

signals:
    void runningChanged(bool running);
    /// From 0 to 1, at most once for each thousandth.
    void progressed(double shareDone);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const JobControl&)>;

    void schedule(Task task, std::chrono::milliseconds delay);
    void launch();
    void setRunning(bool running);

    Task waiting_;
    std::stop_source stop_;
    bool running_ = false;
    QTimer debounce_;
    QThreadPool pool_;
};

} // namespace reckoner::models
