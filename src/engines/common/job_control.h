#pragma once

#include <functional>
#include <stop_token>

namespace reckoner {

/// What long work needs from whoever started it. The default never stops and reports to nobody.
struct JobControl {
    std::stop_token stop = {};
    /// Takes the share done, from 0 to 1. Workers may call it often and from any thread.
    std::function<void(double)> onProgress = {};

    bool stopRequested() const { return stop.stop_requested(); }

    void report(double shareDone) const {
        if (onProgress) {
            onProgress(shareDone);
        }
    }
};

} // namespace reckoner
