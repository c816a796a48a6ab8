#pragma once

#include "engines/common/job_control.h"
#include "judge/report.h"
#include "judge/run/sandbox.h"
#include "judge/run/submission.h"
#include "judge/suite.h"

namespace reckoner::judge {

struct Judging {
    Sandbox sandbox;
    unsigned threads = 1;
    bool allGroups = false; ///< Go on after the first group that fails.
    JobControl control = {};
    /// Takes the report so far, after compiling and after each group.
    std::function<void(const Report&)> onUpdate = {};
};

/// Compiles and tests a program. An error means that it could not be judged, or that the job was stopped.
Result<Report> judgeSubmission(const Submission& submission, const Suite& suite, const Judging& judging);

} // namespace reckoner::judge
