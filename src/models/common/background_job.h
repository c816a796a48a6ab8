#pragma once

#include "engines/common/job_control.h"

#include <QEvent>
#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace reckoner::models {

/// Passes from a job that failed up through its owners, until a tab takes it and shows it.
struct JobFailure : QEvent {
    static inline const auto kType = static_cast<Type>(registerEventType());

    explicit JobFailure(QString text) : QEvent(kType), message(std::move(text)) { ignore(); }

    QString message;
};

/// One slot for work off the window's thread. Starting again cancels what came before, whose result never arrives.
/// Declare it after the members that its callbacks use: destroying it cancels the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Quicker work is never shown as busy, so that nothing flickers.
    static constexpr std::chrono::milliseconds kBusyDelay{150};

    /// The parents of `owner` must lead to its tab, for a failure to be shown there.
    explicit BackgroundJob(QObject* owner);
    ~BackgroundJob() override;

    /// After `delay`, calls work(const JobControl&) on another thread, and then done(result) on this one.
    /// `work` must hold copies of all it reads, and end soon after the control asks it to.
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

    /// From start() until the result is delivered, or the job fails or is cancelled.
    bool isRunning() const { return running_; }
    /// Running, and for long enough to say so.
    bool isBusy() const { return busy_; }

    /// For a part of the result, from inside `work`: calls `deliver` on the job's own thread, unless cancelled by then.
    void post(const JobControl& control, std::function<void()> deliver);

signals:
    void runningChanged(bool running);
    void busyChanged(bool busy);
    /// From 0 to 1, at most once for each thousandth.
    void progressed(double shareDone);
    /// The work threw, or found no thread. The tab tells the user; a model only has to stop waiting.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const JobControl&)>;
    struct Run {
        Task task = {};
        std::stop_token stop = {};
    };

    void schedule(Task task, std::chrono::milliseconds delay);
    void launch();
    void takeRuns();
    void carryOut(const Run& run);
    void finish(const Delivery& deliver);
    void announceFailure(const std::exception_ptr& cause);
    void setRunning(bool running);

    Task waiting_;
    std::stop_source stop_;
    bool running_ = false;
    bool busy_ = false;
    QTimer debounce_;
    QTimer patience_;

    /// One thread: a new run waits for the cancelled one, so runs may share a cache or a table.
    std::thread thread_;
    std::mutex mutex_;
    Run next_;
    bool threadTakesRuns_ = false;
};

} // namespace reckoner::models
