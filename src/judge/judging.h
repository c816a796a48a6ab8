#pragma once

#include "engines/common/job_control.h"
#include "judge/report.h"
#include "judge/run/sandbox.h"

namespace reckoner::judge {

struct Judging {
    Sandbox sandbox;
    unsigned threads = 1;
    bool allGroups = false; ///< Go on after the first group that fails.
    JobControl control = {};
    /// Takes the report so far, after compiling and after each group.
    std::function<void(const Report&)> onUpdate = {};
    /// For a class: the same verdict and credit, but only the first failure is shrunk, and memory is checked less.
    bool brief = false;
    bool checksMemory = true;

    std::function<bool()> stopped() const {
        return [stop = control.stop] { return stop.stop_requested(); };
    }
};

} // namespace reckoner::judge
