#include "judge/diagnosis.h"

#include "engines/common/text.h"
#include "judge/findings/tool_reports.h"
#include "judge/shrinking.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr ShrinkBudget kBriefBudget{300, std::chrono::seconds(1)};
constexpr std::size_t kTestsOfAGuess = 60;
/// A program may have a second, rarer fault.
constexpr std::size_t kExceptionsToAGuess = 4;

/// "not prime" holds "prime", but is no slip of format.
bool isAnotherAnswer(const Mismatch& mismatch, const Suite& suite) {
    const std::string_view output = trim(mismatch.actual);
    return !output.empty() && output != trim(mismatch.expected) &&
           std::ranges::any_of(suite.someTests(kTestsOfAGuess), [&](const TestCase* test) {
               return trim(suite.exercise().answer(test->input).value_or("")) == output;
           });
}

} // namespace

Diagnosis::Diagnosis(const Entrant& entrant, const Judging& judging, MemoryChecker& memory)
    : entrant_(entrant), judging_(judging), memory_(memory),
      tester_(entrant.suite(), judging.sandbox, startedAfresh(*entrant.program.command)),
      guesses_(tester_.exercise().guesses()) {}

Failure Diagnosis::examine(const Failure& failure, const TestCase& test) {
    const auto bySize = failureBySize(failure, test);
    Failure best = shrink(bySize.value_or(failure), test, tester_, judging_.control.stop,
                          judging_.brief || bySize ? kBriefBudget : ShrinkBudget{});
    best.isShrunk = best.input != failure.input;
    annotate(best, test);
    const auto size = tester_.exercise().sizeOf(best.input);
    // Shrinking may have come upon a small failure after all.
    if (bySize && size && 2 * size->count > tester_.exercise().sizeOf(bySize->input)->count) {
        best.hint = bySize->hint;
        best.isHintTested = true;
        best.isOfSize = true;
    }
    return best;
}

std::optional<Failure> Diagnosis::failureBySize(const Failure& failure, const TestCase& test) {
    if (failure.verdict == Verdict::TimeLimit || !tester_.exercise().sizeOf(test.input)) {
        return std::nullopt;
    }
    const auto failureOn = [this](const TestCase& trial) {
        return tester_.attempt(trial, judging_.stopped()).value_or(std::nullopt);
    };
    // An array that is too small may do no visible harm until some way past its end.
    const auto overrun =
        findThreshold(test, tester_.suite(), [this](const TestCase& trial) { return memory_.faultsOn(trial); });
    const auto visible =
        findThreshold(test, tester_.suite(), [&](const TestCase& trial) { return failureOn(trial).has_value(); });
    if (!overrun && !visible) {
        return std::nullopt;
    }
    const auto& [name, count] = overrun ? overrun->size : visible->size;
    Failure found = visible ? failureOn(visible->test).value_or(failure) : failure;
    found.hint = overrun
                     ? fmt::format("It fails from {0} = {1}, where it first uses memory that is not its own. Inputs "
                                   "cut to {0} = {2} run clean.",
                                   name, count, count - 1)
                     : fmt::format("It fails from {0} = {1}. Inputs cut to {0} = {2} pass.", name, count, count - 1);
    return found;
}

void Diagnosis::annotate(Failure& failure, const TestCase& test) {
    TestCase own = test;
    own.input = failure.input;
    const bool hangs = failure.verdict == Verdict::TimeLimit;
    if (hangs || failure.verdict == Verdict::RuntimeError) {
        Tester again(tester_.suite(), judging_.sandbox, unbuffered(tester_.command()));
        const auto seen = again.attempt(hangs ? again.hurried(own) : own, judging_.stopped()).value_or(std::nullopt);
        if (seen && seen->verdict == failure.verdict && seen->mismatch.actual.size() > failure.mismatch.actual.size()) {
            failure.mismatch = {seen->mismatch.expected, seen->mismatch.actual, failure.mismatch.reason,
                                seen->mismatch.dialogue};
            failure.mismatch.isInWords = seen->mismatch.isInWords;
            failure.hint = seen->hint;
        }
    }
    const auto found =
        entrant_.submission.language == Language::Python
            ? pythonFindings(failure.errors, entrant_.submission, FindingKind::Crash)
            : (hangs || failure.verdict == Verdict::OutputLimit ? std::vector<Finding>() : memory_.findingsOn(own));
    failure.site = found.empty() ? std::nullopt : std::optional(found.front());
    failure.explanation = tester_.exercise().explain(failure.input);
    if (const Guess* guess = soundGuess(own)) {
        failure.hint = guess->hint;
        failure.isHintTested = true;
    } else if (failure.verdict == Verdict::WrongAnswer && !failure.mismatch.isInWords) {
        const Mismatch& mismatch = failure.mismatch;
        failure.hint = isAnotherAnswer(mismatch, tester_.suite()) ? "" : formatHint(mismatch.expected, mismatch.actual);
        if (failure.hint.empty()) {
            failure.hint = tester_.exercise().hint(failure.input, failure.mismatch.actual);
        }
    }
}

const Guess* Diagnosis::soundGuess(const TestCase& test) {
    for (const Guess& guess : guesses_) {
        std::optional<Runner> twin;
        if (guess.program) {
            twin.emplace(judging_.sandbox, *guess.program);
        }
        if (!explains(guess, twin, test)) {
            continue;
        }
        const auto [entry, isNew] = heldWidely_.try_emplace(&guess, true);
        std::size_t exceptions = 0;
        for (const TestCase* other :
             isNew ? tester_.suite().someTests(kTestsOfAGuess) : std::vector<const TestCase*>()) {
            if (!explains(guess, twin, *other) && ++exceptions > kExceptionsToAGuess) {
                entry->second = false;
                break;
            }
        }
        if (entry->second) {
            return &guess;
        }
    }
    return nullptr;
}

bool Diagnosis::explains(const Guess& guess, std::optional<Runner>& twin, const TestCase& test) {
    TestCase trial = tester_.hurried(test);
    trial.input = guess.rewrite ? guess.rewrite(test.input) : test.input;
    const auto run = tester_.run(trial, judging_.stopped());
    if (!run) {
        return false;
    }
    if (guess.fits) {
        return guess.fits(test.input, run->output);
    }
    if (guess.rewrite) {
        const auto failure = tester_.assess(test, *run, judging_.stopped());
        return failure && !*failure;
    }
    if (twin) {
        const auto other = twin->run(test.input, {.processorSeconds = tester_.settings().timeLimit * trial.timeScale},
                                     judging_.stopped());
        return other && other->ending == run->ending && !tester_.exercise().compare(other->output, run->output, false);
    }
    const std::string predicted = guess.predict(test.input);
    return predicted.empty() ? !tester_.assess(test, *run, judging_.stopped()).value_or(std::nullopt)
                             : sameOutput(predicted, run->output, false);
}

} // namespace reckoner::judge
