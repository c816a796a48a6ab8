#pragma once

#include "engines/common/job_control.h"

#include <chrono>
#include <mutex>
#include <string>

namespace reckoner::cli {

/// Drawn on standard error when that is a terminal and the work turns out to be long; wiped at the end.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ~ProgressBar();

    /// Safe from any thread.
    void show(double shareDone);

    /// Call before printing a result, so that the two do not share a line.
    void clear();

    /// Reports to this bar, which must outlive the job.
    JobControl control();

private:
    std::string label_;
    bool onTerminal_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point nextDraw_;
    std::mutex mutex_;
};

} // namespace reckoner::cli
