#include "judge/entrant.h"

#include "judge/findings/advice.h"
#include "judge/findings/tool_reports.h"
#include "judge/tester.h"

#include <algorithm>

namespace reckoner::judge {
namespace {

bool passesSamples(const Exercise& reading, Tester& tester, const Judging& judging) {
    Random unused(0);
    return std::ranges::all_of(reading.groups().front().generate(unused), [&](const TestCase& test) {
        const auto run = tester.run(tester.hurried(test, kLeastTimeLimit), judging.stopped());
        return run && !reading.check(test.input, run->output, false);
    });
}

} // namespace

Result<Entrant> Entrant::enter(const Submission& submission, const Suite& suite, const Judging& judging) {
    Support support = suite.exercise().supportFor(submission);
    auto program = buildProgram(submission, judging.sandbox, judging.stopped(), support);
    if (!program) {
        return fail(program.error());
    }
    Entrant entrant{submission, std::move(support), std::move(*program), suite};
    const auto readings = suite.exercise().readingsFor(submission);
    if (!readings.empty() && entrant.program.command) {
        Tester tester(suite, judging.sandbox, *entrant.program.command);
        const auto fitting = std::ranges::find_if(
            readings, [&](const ExercisePtr& reading) { return passesSamples(*reading, tester, judging); });
        entrant.ownSuite =
            std::make_unique<Suite>(*(fitting != readings.end() ? *fitting : readings.front()), suite.settings());
    }
    return entrant;
}

std::vector<Finding> Entrant::sourceFindings() const {
    auto findings = compilerFindings(program.compilerOutput, submission);
    addFindings(findings, portabilityAdvice(submission));
    return findings;
}

Result<Program> Entrant::rebuilt(Build build, const Judging& judging) const {
    return buildProgram(submission, judging.sandbox, judging.stopped(), support, build);
}

} // namespace reckoner::judge
