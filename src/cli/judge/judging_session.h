#pragma once

#include "cli/common/command.h"
#include "cli/common/progress_bar.h"
#include "judge/judge.h"

namespace reckoner::cli {

struct JudgingOptions {
    unsigned threads = 1;
    bool noSandbox = false;
};

/// --no-sandbox and --threads.
void addJudgingOptions(CLI::App& command, JudgingOptions& options);

/// Calls `work` with a sandbox, a progress bar and a stop for Ctrl+C.
Result<Outcome> withJudging(const JudgingOptions& options,
                            const std::function<Result<Outcome>(judge::Judging, ProgressBar&)>& work);

} // namespace reckoner::cli
