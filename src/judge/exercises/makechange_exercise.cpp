#include "engines/common/text.h"
#include "judge/exercises/coin_wording.h"
#include "judge/exercises/exercise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr const char* kMakechangeStatement =
#include "embedded/judge/statements/makechange.md.inc"
    ;
constexpr const char* kMakechangeSolution =
#include "embedded/judge/solutions/makechange.c.inc"
    ;
constexpr const char* kMakechangeCaller =
#include "embedded/judge/support/call_makechange.c.inc"
    ;

constexpr std::string_view kCallOpening = "makechange(";

bool isCall(std::string_view input) {
    return input.starts_with(kCallOpening);
}

/// The input that the change exercise would have for this amount.
std::string amountIn(std::string_view input) {
    return isCall(input) ? std::string(input.substr(kCallOpening.size(), input.find(')') - kCallOpening.size())) + '\n'
                         : std::string(input);
}

std::string callWith(std::string_view amount) {
    return fmt::format("{}{})\n", kCallOpening, trim(amount));
}

CoinCounts countsFor(std::string_view input) {
    return fewestCoins(parseInteger<int>(trim(amountIn(input))).value());
}

std::string asArray(const CoinCounts& counts) {
    return fmt::format("{{{}}}\n", fmt::join(counts, ", "));
}

/// The amounts of some of the change exercise's groups, given to the program or to the function.
Group borrowed(std::string name, std::string summary, std::vector<std::string_view> sources, bool asCalls) {
    return {std::move(name), std::move(summary), [sources = std::move(sources), asCalls](Random& random) {
                std::vector<TestCase> tests;
                for (const std::string_view source : sources) {
                    const auto group = std::ranges::find(changeExercise().groups(), source, &Group::name);
                    for (TestCase& test : group->generate(random)) {
                        test.input = asCalls ? callWith(test.input) : test.input;
                        test.forgivesExitStatus = !asCalls; // In ANSI C, a main that just ends has no defined status.
                        tests.push_back(std::move(test));
                    }
                }
                return tests;
            }};
}

Exercise::Description describeMakechange() {
    auto description = builtIn("makechange", "Makechange", kMakechangeStatement, kMakechangeSolution,
                               {"cents %= 10", "cents %= 5"}, Picture::Text);
    description.support.files = {{"call_makechange.c", kMakechangeCaller, true}};
    return description;
}

class MakechangeExercise : public Exercise {
public:
    MakechangeExercise()
        : Exercise(
              describeMakechange(),
              {borrowed("samples", "The program, on the amount in the statement", {"samples"}, false),
               borrowed("program", "The program, in any wording", {"small", "boundaries"}, false),
               borrowed("function", "The function by itself", {"small", "boundaries", "search"}, true),
               borrowed("overflow", "The function, on amounts too large for a short or a float", {"overflow"}, true)}) {
    }

    bool hasFixedAnswers() const override { return false; }
    std::optional<std::string> answer(std::string_view) const override { return std::nullopt; }

    std::optional<Mismatch> check(std::string_view input, std::string_view output, bool) const override {
        const CoinCounts counts = countsFor(input);
        if (isCall(input)) {
            return compare(asArray(counts), output, false);
        }
        if (namesCoins(output, counts)) {
            return std::nullopt;
        }
        return Mismatch{.expected =
                            fmt::format("{}\n{}\n{}\n{}\n", counted(counts[3], "quarter"), counted(counts[2], "dime"),
                                        counted(counts[1], "nickel"), counted(counts[0], "penny", "pennies")),
                        .actual = std::string(output),
                        .reason = "Any wording will do, but these numbers of coins were not found in the output."};
    }

    Result<std::string> admit(std::string_view input) const override {
        return changeExercise().admit(amountIn(input)).map([&](const std::string& amount) {
            return isCall(input) ? callWith(amount) : amount;
        });
    }

    std::vector<std::string> simpler(std::string_view input) const override {
        auto inputs = changeExercise().simpler(amountIn(input));
        if (isCall(input)) {
            std::ranges::transform(inputs, inputs.begin(), callWith);
        }
        return inputs;
    }

    std::string explain(std::string_view input) const override { return changeExercise().explain(amountIn(input)); }

    std::string hint(std::string_view, std::string_view output) const override {
        return trim(output) == "(no such function)"
                   ? "The program has no function void makechange(int, int*), or has made it static."
                   : "";
    }

    std::vector<Guess> guesses() const override {
        return {{.hint = "The array is the wrong way round: pennies belong at index 0, and quarters at index 3.",
                 .predict = [](std::string_view input) {
                     CoinCounts counts = countsFor(input);
                     std::ranges::reverse(counts);
                     return isCall(input) ? asArray(counts) : "";
                 }}};
    }
};

} // namespace

const Exercise& makechangeExercise() {
    static const auto kExercise = std::make_shared<MakechangeExercise>();
    return *kExercise;
}

} // namespace reckoner::judge
