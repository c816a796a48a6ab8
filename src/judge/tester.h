#pragma once

#include "judge/report.h"
#include "judge/run/runner.h"
#include "judge/suite.h"

namespace reckoner::judge {

/// Tries one program on one input at a time, on one thread.
class Tester {
public:
    Tester(const Suite& suite, const Sandbox& sandbox, const Command& command);

    const Suite& suite() const { return suite_; }
    const Exercise& exercise() const { return suite_.exercise(); }
    const Settings& settings() const { return suite_.settings(); }
    const Sandbox& sandbox() const { return sandbox_; }
    const Command& command() const { return command_; }

    /// Nothing when the program passes, and when the run is abandoned.
    Result<std::optional<Failure>> attempt(const TestCase& test, const std::function<bool()>& abandon);
    Result<Run> run(const TestCase& test, const std::function<bool()>& abandon);
    /// What attempt() would make of this run.
    Result<std::optional<Failure>> assess(const TestCase& test, const Run& run, const std::function<bool()>& abandon);
    /// The right output, if there is just one. An error is the exercise's fault.
    Result<std::optional<std::string>> answer(const std::string& input, const std::function<bool()>& abandon);

    /// The test with no more than `seconds` for it, for runs that only inform and may well hang.
    TestCase hurried(TestCase test, double seconds = 0.2) const;

private:
    Limits limitsFor(const TestCase& test) const { return {.processorSeconds = settings().timeLimit * test.timeScale}; }

    const Suite& suite_;
    Sandbox sandbox_;
    Command command_;
    Runner runner_;
    std::optional<Runner> model_;
};

} // namespace reckoner::judge
