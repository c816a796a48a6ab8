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

enum class Build {
    Ordinary,
    Sanitized, ///< With the address and undefined-behaviour sanitizers, and junk in what is not initialised.
    Debugging, ///< Not optimised, and with its line numbers.
    AnsiCheck, ///< Only read, as ANSI C. Its command cannot be run.
};

/// An error means that the machine cannot build it: there is no compiler, for instance.
Result<Program> buildProgram(const Submission& submission, const Sandbox& sandbox,
                             const std::function<bool()>& abandon = {}, const Support& support = {},
                             Build build = Build::Ordinary);

/// The same command, but started anew for each run, as its author would start it.
Command startedAfresh(Command command);
/// The same command, but what it prints is not lost when it crashes or is stopped.
Command unbuffered(Command command);

} // namespace reckoner::judge
