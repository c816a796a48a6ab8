#include "judge/judge.h"

#include "engines/common/parallel.h"
#include "judge/credit.h"
#include "judge/diagnosis.h"
#include "judge/remarks.h"

#include <algorithm>
#include <atomic>

namespace reckoner::judge {
namespace {

constexpr std::size_t kMemoryTests = 100;
constexpr std::size_t kBriefMemoryTests = 8;

/// The failure that comes first in a group, however the threads happen to be scheduled.
class FirstFailure {
public:
    explicit FirstFailure(std::size_t count) : index_(count) {}

    std::size_t index() const { return index_; }
    Result<std::optional<Failure>>& outcome() { return outcome_; }

    void offer(std::size_t index, Result<std::optional<Failure>> outcome) {
        const std::scoped_lock lock(mutex_);
        if (index < index_ && (!outcome || *outcome)) {
            index_ = index;
            outcome_ = std::move(outcome);
        }
    }

private:
    std::mutex mutex_;
    std::atomic<std::size_t> index_;
    Result<std::optional<Failure>> outcome_ = std::nullopt;
};

void dropExcess(Mismatch& mismatch) {
    mismatch.actual.resize(std::min(mismatch.actual.size(), mismatch.expected.size() + kExcessOutputKept));
    mismatch.actual.shrink_to_fit();
}

Result<GroupResult> runGroup(std::size_t position, const Entrant& entrant, const Judging& judging) {
    const Suite& suite = entrant.suite();
    const Group& group = *suite.groups()[position];
    const std::vector<TestCase>& tests = suite.tests(group);
    const JobControl& control = judging.control;
    FirstFailure first(tests.size());
    std::atomic<std::size_t> next = 0;
    parallelFor(std::min<std::size_t>(judging.threads, tests.size()), judging.threads, [&](std::size_t, unsigned) {
        Tester tester(suite, judging.sandbox, *entrant.program.command);
        std::size_t index = 0;
        const auto needless = [&] { return index >= first.index() || control.stopRequested(); };
        for (index = next++; !needless(); index = next++) {
            first.offer(index, tester.attempt(tests[index], needless));
            const double share = static_cast<double>(index + 1) / static_cast<double>(tests.size());
            control.report((static_cast<double>(position) + share) / static_cast<double>(suite.groups().size()));
        }
    });
    if (!first.outcome()) {
        return fail(first.outcome().error());
    }
    const GroupStatus status = *first.outcome() ? GroupStatus::Failed : GroupStatus::Passed;
    return GroupResult{group.name, status, first.index(), std::move(*first.outcome()), suite.isAdvice(group)};
}

/// A program that hangs again and again would hold everyone up, so the second time is the last.
bool shouldGoOn(const Report& report, const Judging& judging) {
    const auto timeouts = std::ranges::count_if(report.groups, [](const GroupResult& group) {
        return group.failure && group.failure->verdict == Verdict::TimeLimit;
    });
    return report.firstFailed() == nullptr || (judging.allGroups && timeouts < 2);
}

Result<void> runGroups(Report& report, const Entrant& entrant, MemoryChecker& memory, const Judging& judging) {
    Diagnosis diagnosis(entrant, judging, memory);
    for (std::size_t index = 0;
         index < report.groups.size() && shouldGoOn(report, judging) && !judging.control.stopRequested(); ++index) {
        if (judging.onUpdate) {
            judging.onUpdate(report);
        }
        auto result = runGroup(index, entrant, judging);
        if (!result) {
            return fail(result.error());
        }
        if (auto& failure = result->failure) {
            if (!judging.brief || (report.firstFailed() == nullptr && !result->advice)) {
                failure = diagnosis.examine(*failure,
                                            entrant.suite().tests(*entrant.suite().groups()[index])[result->passed]);
            }
            if (failure->site && !result->advice) {
                addFindings(report.findings, {*failure->site});
            }
            dropExcess(failure->mismatch);
        }
        report.groups[index] = std::move(*result);
    }
    return {};
}

/// A failure first, unless it has been traced to a line; then tests from every group that passed, and the longest.
std::vector<TestCase> memoryTests(const Report& report, const Suite& suite, std::size_t count) {
    std::vector<TestCase> tests;
    if (report.verdict() == Verdict::WrongAnswer ||
        (report.verdict() == Verdict::RuntimeError && !report.firstFailed()->failure->site)) {
        tests.push_back({report.firstFailed()->failure->input, {}});
    }
    const TestCase* longest = nullptr;
    for (const Group* group : suite.groups()) {
        if (suite.isAdvice(*group) || report.find(group->name)->status != GroupStatus::Passed) {
            continue;
        }
        for (const TestCase* test : suite.someTests(*group, (count / suite.groups().size()) + 1)) {
            tests.push_back(*test);
        }
        for (const TestCase& test : suite.tests(*group)) {
            longest = longest == nullptr || test.input.size() > longest->input.size() ? &test : longest;
        }
    }
    if (longest != nullptr) {
        tests.push_back(*longest);
    }
    return tests;
}

Result<void> testProgram(Report& report, const Entrant& entrant, const Judging& judging) {
    MemoryChecker memory(entrant, judging);
    Tester tester(entrant.suite(), judging.sandbox, *entrant.program.command);
    return runGroups(report, entrant, memory, judging)
        .and_then([&] { return creditEarned(report.groups, tester, judging.allGroups, judging.stopped()); })
        .and_then([&](double earned) {
            report.earned = earned;
            memory.sweep(memoryTests(report, entrant.suite(), judging.brief ? kBriefMemoryTests : kMemoryTests),
                         report);
            return addDeductions(report, entrant, judging);
        });
}

} // namespace

Result<std::shared_ptr<const Suite>> prepareSuite(const Exercise& exercise, const Settings& settings,
                                                  const Judging& judging) {
    return validate(settings, exercise)
        .and_then([&] {
            return exercise.prepared({judging.sandbox, settings.seed, Suite(exercise, settings).groupNames(),
                                      judging.threads, judging.control.stop});
        })
        .map([&](const ExercisePtr& ready) { return std::make_shared<const Suite>(*ready, settings); });
}

Result<Report> judgeSubmission(const Submission& submission, const Suite& suite, const Judging& judging) {
    if (!suite.exercise().folder().empty() && suite.exercise().modelCommand() == nullptr) {
        return fail("the exercise has not been prepared, so it has no tests");
    }
    if (std::ranges::all_of(suite.groups(), [&suite](const Group* group) { return suite.tests(*group).empty(); })) {
        return fail("the groups that are switched on have no tests");
    }
    const auto entrant = Entrant::enter(submission, suite, judging);
    if (!entrant) {
        return fail(entrant.error());
    }
    Report report{entrant->program.command.has_value(), entrant->program.compilerOutput, {}};
    report.findings = entrant->sourceFindings();
    for (const Group* group : suite.groups()) {
        report.groups.push_back({.name = group->name, .advice = suite.isAdvice(*group)});
    }
    const auto tested = report.compiled ? testProgram(report, *entrant, judging) : Result<void>();
    if (judging.control.stopRequested() || !tested) {
        return judging.control.stopRequested() ? fail("judging was stopped") : fail(tested.error());
    }
    addRemarks(report, *entrant, judging);
    return report;
}

} // namespace reckoner::judge
