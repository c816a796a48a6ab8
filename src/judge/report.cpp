#include "judge/report.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace reckoner::judge {

std::string_view verdictName(Verdict verdict) {
    constexpr std::array<std::string_view, 6> kNames{"accepted",     "wrong answer",  "time limit",
                                                     "output limit", "runtime error", "compile error"};
    return kNames[static_cast<std::size_t>(verdict)];
}

std::string lastErrorLine(const Failure& failure) {
    constexpr std::size_t kLongestErrorLine = 100;
    const std::string_view errors = trim(failure.errors);
    return visibleText(errors.substr(errors.rfind('\n') + 1), kLongestErrorLine);
}

std::string_view statusName(GroupStatus status) {
    constexpr std::array<std::string_view, 3> kNames{"not run", "passed", "failed"};
    return kNames[static_cast<std::size_t>(status)];
}

const GroupResult* Report::find(std::string_view name) const {
    const auto found = std::ranges::find(groups, name, &GroupResult::name);
    return found == groups.end() ? nullptr : &*found;
}

const GroupResult* Report::firstFailed() const {
    const auto found = std::ranges::find_if(groups, &GroupResult::countsAsFailed);
    return found == groups.end() ? nullptr : &*found;
}

std::vector<std::string> Report::failedGroups() const {
    std::vector<std::string> names;
    for (const GroupResult& group : groups) {
        if (group.countsAsFailed()) {
            names.push_back(group.name);
        }
    }
    return names;
}

Verdict Report::verdict() const {
    if (!compiled) {
        return Verdict::CompileError;
    }
    const GroupResult* failed = firstFailed();
    return failed != nullptr ? failed->failure->verdict : Verdict::Accepted;
}

std::size_t Report::testsPassed() const {
    std::size_t total = 0;
    for (const GroupResult& group : groups) {
        total += group.passed;
    }
    return total;
}

double Report::credit() const {
    double kept = 1;
    for (const Deduction& deduction : deductions) {
        kept -= deduction.share;
    }
    return earned * std::max(0.0, kept);
}

double Report::score() const {
    return std::round(1000 * credit()) / 10;
}

std::string groupTitle(std::string_view name) {
    return capitalised(replaceAll(name, "-", " "));
}

std::string describeGroup(const GroupResult& group) {
    const auto passed = static_cast<std::int64_t>(group.passed);
    if (group.failure) {
        return fmt::format("{} on test {}{}", verdictName(group.failure->verdict), grouped(passed + 1),
                           group.advice ? " (advice)" : "");
    }
    if (group.status == GroupStatus::Passed && passed == 0) {
        return "has no tests";
    }
    return group.status == GroupStatus::Passed ? "passed " + counted(passed, "test") : "not run";
}

std::string headline(const Report& report) {
    const std::string name(verdictName(report.verdict()));
    const auto passed = static_cast<std::int64_t>(report.testsPassed());
    return report.verdict() == Verdict::Accepted ? name + ": passed " + counted(passed, "test") : name;
}

} // namespace reckoner::judge
