#pragma once

#include "judge/entrant.h"

namespace reckoner::judge {

/// Finds the lines on which a C or C++ program misuses memory. Its runs never change a verdict. It belongs to the
/// thread that uses it.
class MemoryChecker {
public:
    MemoryChecker(const Entrant& entrant, const Judging& judging) : entrant_(entrant), judging_(judging) {}

    /// What the sanitizers say of one run.
    std::vector<Finding> findingsOn(const TestCase& test);
    /// The same question without the place, which takes most of the time.
    bool faultsOn(const TestCase& test);

    /// Runs the sanitizers on these tests until they find something. If they do not, valgrind looks for values that
    /// were never set. Adds the findings to the report, and a remark if a tool is missing.
    void sweep(const std::vector<TestCase>& tests, Report& report);

private:
    bool isReady();
    std::optional<Run> runOn(Runner& runner, const TestCase& test) const;
    void seekUnsetValues(const std::vector<const TestCase*>& tests, Report& report) const;

    const Entrant& entrant_;
    const Judging& judging_;
    bool triedToBuild_ = false;
    std::optional<Program> sanitized_;
    std::optional<Runner> withPlaces_;
    std::optional<Runner> withoutPlaces_;
};

} // namespace reckoner::judge
