#pragma once

#include "judge/run/runner.h"
#include "judge/run/submission.h"
#include "judge/run/temporary_folder.h"

namespace reckoner::judge {

/// A submission, copied to a private folder and compiled there.
struct Program {
    TemporaryFolder folder;
    std::optional<Command> command; ///< Absent when it did not compile.
    std::string compilerOutput;     ///< Errors and warnings.
};

/// An error means that the machine cannot build it: there is no compiler, for instance.
Result<Program> buildProgram(const Submission& submission, const Sandbox& sandbox,
                             const std::function<bool()>& abandon = {});

} // namespace reckoner::judge
