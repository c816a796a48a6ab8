#include "judge/shrinking.h"

#include <algorithm>
#include <unordered_set>

namespace reckoner::judge {
namespace {

/// Below this, the input itself says more than its size.
constexpr std::size_t kLeastThreshold = 10;
constexpr std::size_t kWitnesses = 4;

std::string slipOfFormat(const Failure& failure) {
    const bool hasOutputs = failure.verdict == Verdict::WrongAnswer && !failure.mismatch.isInWords;
    return hasOutputs ? formatHint(failure.mismatch.expected, failure.mismatch.actual) : "";
}

/// A right answer in the wrong format, as after a prompt, is not traded for some other fault.
std::optional<Failure> failureLike(const Failure& first, const TestCase& test, Tester& tester,
                                   const std::function<bool()>& abandon) {
    auto found = tester.attempt(test, abandon).value_or(std::nullopt);
    if (!found || found->verdict != first.verdict) {
        return std::nullopt;
    }
    const std::string slip = slipOfFormat(first);
    return slip.empty() || slip == slipOfFormat(*found) ? found : std::nullopt;
}

/// The first few tests of the suite that are at least this large.
std::vector<const TestCase*> largeTests(const Suite& suite, std::size_t count, const TestCase& except) {
    std::vector<const TestCase*> found;
    for (const Group* group : suite.groups()) {
        for (const TestCase& test : suite.tests(*group)) {
            const auto size = test.input.size() < count ? std::nullopt : suite.exercise().sizeOf(test.input);
            if (size && size->count >= count && test.input != except.input && !suite.isAdvice(*group)) {
                found.push_back(&test);
            }
            if (found.size() == kWitnesses) {
                return found;
            }
        }
    }
    return found;
}

} // namespace

Failure shrink(const Failure& failure, TestCase test, Tester& tester, const std::stop_token& stop,
               const ShrinkBudget& budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget.time;
    std::unordered_set<std::size_t> tried;
    const auto spent = [&] { return stop.stop_requested() || std::chrono::steady_clock::now() >= deadline; };
    TestCase trial = tester.hurried(test); // So that a program that hangs can be shrunk too.
    Failure best = failure;
    for (bool improved = true; improved && best.mismatch.shrinkable;) {
        improved = false;
        for (std::string& input : tester.exercise().simpler(best.input)) {
            if (spent() || tried.size() == budget.inputs || !tried.insert(std::hash<std::string>{}(input)).second) {
                continue;
            }
            trial.input = std::move(input);
            auto found = failureLike(failure, trial, tester, spent);
            // A fault that depends on stray memory may come and go, and an input that fails every time is of more use.
            if (found && (failure.verdict == Verdict::TimeLimit || failureLike(failure, trial, tester, spent))) {
                best = std::move(*found);
                improved = true;
                break;
            }
        }
    }
    if (failure.verdict != Verdict::TimeLimit || best.input == failure.input) {
        return best;
    }
    test.input = best.input;
    return failureLike(failure, test, tester, [&stop] { return stop.stop_requested(); }).value_or(failure);
}

std::optional<Threshold> findThreshold(const TestCase& test, const Suite& suite,
                                       const std::function<bool(const TestCase&)>& fails) {
    const auto size = suite.exercise().sizeOf(test.input);
    if (!size || size->count < kLeastThreshold) {
        return std::nullopt;
    }
    const auto cut = [&suite](TestCase whole, std::size_t count) {
        whole.input = suite.exercise().cutTo(whole.input, count).value_or("");
        return whole;
    };
    const auto failsAt = [&](const TestCase& whole, std::size_t count) {
        const TestCase part = cut(whole, count);
        return !part.input.empty() && fails(part);
    };
    std::size_t passing = kLeastThreshold - 1;
    std::size_t failing = size->count;
    if (failsAt(test, passing) || !fails(test)) {
        return std::nullopt;
    }
    while (failing - passing > 1) {
        const std::size_t middle = (passing + failing) / 2;
        (failsAt(test, middle) ? failing : passing) = middle;
    }
    const auto others = largeTests(suite, failing, test);
    if (cut(test, passing).input.empty() ||
        std::ranges::any_of(others, [&](const TestCase* other) { return failsAt(*other, passing); }) ||
        std::ranges::none_of(others, [&](const TestCase* other) { return failsAt(*other, failing); })) {
        return std::nullopt;
    }
    return Threshold{{size->name, failing}, cut(test, failing)};
}

} // namespace reckoner::judge
