#include "judge/tester.h"

#include "engines/common/text.h"
#include "judge/exercises/own/own_programs.h"

namespace reckoner::judge {
namespace {

/// A crash is reported at the end, after whatever the program printed to debug itself.
std::string bothEnds(const std::string& errors) {
    constexpr std::size_t kHalf = kErrorBytesKept / 2;
    return errors.size() <= kErrorBytesKept ? errors
                                            : errors.substr(0, kHalf) + "\n…\n" + errors.substr(errors.size() - kHalf);
}

Verdict verdictOf(Ending ending) {
    switch (ending) {
    case Ending::TimeLimit:
    case Ending::Stalled:
        return Verdict::TimeLimit;
    case Ending::OutputLimit:
        return Verdict::OutputLimit;
    default:
        return Verdict::RuntimeError;
    }
}

} // namespace

Tester::Tester(const Suite& suite, const Sandbox& sandbox, const Command& command)
    : suite_(suite), sandbox_(sandbox), command_(command), runner_(sandbox, command) {
    if (const Command* model = exercise().modelCommand()) {
        model_.emplace(sandbox, *model);
    }
}

Result<std::optional<Failure>> Tester::attempt(const TestCase& test, const std::function<bool()>& abandon) {
    return run(test, abandon).and_then([&](const Run& made) { return assess(test, made, abandon); });
}

Result<Run> Tester::run(const TestCase& test, const std::function<bool()>& abandon) {
    auto made = runner_.run(test.input, limitsFor(test), abandon);
    if (made && !made->errors.empty()) { // The folder of the program's copy means nothing to its author.
        made->errors = replaceAll(made->errors, (sandbox_.visiblePath(command_.folder) / "").string(), "");
    }
    return made;
}

Result<std::optional<Failure>> Tester::assess(const TestCase& test, const Run& run,
                                              const std::function<bool()>& abandon) {
    if (run.ending == Ending::Abandoned || (run.ending == Ending::TimeLimit && test.forgivesSlowness)) {
        return std::nullopt;
    }
    const auto expected = answer(test.input, abandon);
    if (!expected) {
        return fail(expected.error());
    }
    const auto mismatch = *expected ? exercise().compare(**expected, run.output, settings().strict)
                                    : exercise().check(test.input, run.output, settings().strict);
    const bool endedWell = run.ending == Ending::Success;
    const bool forgiven = run.ending == Ending::ExitStatus && test.forgivesExitStatus && !settings().strict;
    if (!mismatch && (endedWell || forgiven || !test.needsCleanEnd)) {
        return std::nullopt;
    }

    Failure failure{.input = test.input, .mismatch = mismatch.value_or(Mismatch{}), .theme = test.theme};
    failure.errors = bothEnds(run.errors);
    if (endedWell || failure.mismatch.beforeTheEnd) {
        failure.input = test.input.substr(0, failure.mismatch.inputUsed);
        return failure;
    }
    failure.verdict = verdictOf(run.ending);
    failure.mismatch.reason = describeEnding(run.ending, run.code, limitsFor(test));
    if (!mismatch) {
        failure.mismatch.actual = run.output;
        failure.mismatch.expected = expected->value_or(run.output.substr(0, kExcessOutputKept));
        failure.hint = "The output itself is right.";
    }
    return failure;
}

Result<std::optional<std::string>> Tester::answer(const std::string& input, const std::function<bool()>& abandon) {
    auto known = exercise().answer(input);
    if (known || !model_) {
        return known;
    }
    return modelsAnswer(exercise(), *model_, input, abandon);
}

TestCase Tester::hurried(TestCase test, double seconds) const {
    test.timeScale *= std::min(1.0, seconds / settings().timeLimit);
    return test;
}

} // namespace reckoner::judge
