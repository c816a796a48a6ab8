#include "judge/exercise_check.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

Claim claimOnModel(const Report& report) {
    if (const GroupResult* failed = report.firstFailed()) {
        return {false, fmt::format("The model does not repeat its own answer ({}) on this input:\n{}",
                                   verdictName(report.verdict()), trim(abridged(failed->failure->input)))};
    }
    const auto fault = std::ranges::find_if(report.findings,
                                            [](const Finding& finding) { return finding.kind <= FindingKind::Memory; });
    if (fault != report.findings.end()) {
        return {false, fmt::format("The model does not run clean: {}: {}", placeOf(*fault), fault->message)};
    }
    std::string sentence = fmt::format("The model passes {}, and nothing was found in its runs.",
                                       counted(static_cast<std::int64_t>(report.testsPassed()), "test"));
    for (const std::string& remark : report.remarks) {
        sentence += " " + remark;
    }
    return {true, sentence};
}

Claim claimOnWrong(const Submission& wrong, const Report& report) {
    const std::string& name = wrong.files.front().name;
    if (const GroupResult* failed = report.firstFailed()) {
        return {true, fmt::format("The wrong program {} is caught in {}.", name, failed->name)};
    }
    return {false,
            fmt::format("The wrong program {} {}.", name, report.compiled ? "passes every test" : "does not compile")};
}

} // namespace

Result<std::vector<Claim>> checkExerciseItself(const Exercise& exercise, const Settings& settings,
                                               const Judging& judging) {
    const auto suite = prepareSuite(exercise, settings, judging);
    if (judging.control.stopRequested()) {
        return fail("checking was stopped");
    }
    if (!suite) {
        return std::vector<Claim>{{false, capitalised(suite.error().message)}};
    }
    const auto model = judgeSubmission(exercise.model(), **suite, judging);
    if (!model) {
        return fail(model.error());
    }
    std::vector<Claim> claims{{true, "The tests were made, and the model answers them all."}, claimOnModel(*model)};
    for (const std::string& note : exercise.description().notes) {
        claims.push_back({true, note});
    }
    Judging quickly = judging;
    quickly.brief = true;
    quickly.checksMemory = false;
    for (const WrongProgram& wrong : exercise.wrongPrograms()) {
        const auto report = judgeSubmission(wrong.submission, **suite, quickly);
        if (!report) {
            return fail(report.error());
        }
        claims.push_back(claimOnWrong(wrong.submission, *report));
    }
    return claims;
}

} // namespace reckoner::judge
