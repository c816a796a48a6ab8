#include "judge/entrant.h"

#include "judge/findings/advice.h"
#include "judge/findings/tool_reports.h"
#include "judge/tester.h"

namespace reckoner::judge {

Result<Entrant> Entrant::enter(const Submission& submission, const Suite& suite, const Judging& judging) {
    Support support = suite.exercise().supportFor(submission);
    auto program = buildProgram(submission, judging.sandbox, judging.stopped(), support);
    if (!program) {
        return fail(program.error());
    }
    Entrant entrant{submission, std::move(support), std::move(*program), suite};
    if (entrant.program.command && suite.exercise().recognises(submission)) {
        Tester tester(suite, judging.sandbox, *entrant.program.command);
        const ExercisePtr adapted = suite.exercise().adaptedTo([&](const TestCase& test) {
            return tester.run(tester.hurried(test, kLeastTimeLimit), judging.stopped()).value_or(Run{}).output;
        });
        entrant.ownSuite = std::make_unique<Suite>(*adapted, suite.settings());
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
