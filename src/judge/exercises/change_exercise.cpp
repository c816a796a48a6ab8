#include "judge/exercises/change_exercise.h"

#include "engines/change/exercise.h"
#include "engines/change/money/coin_set.h"
#include "engines/common/text.h"
#include "judge/exercises/exercise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace reckoner::judge {
namespace {

constexpr const char* kChangeStatement =
#include "embedded/judge/statements/change.md.inc"
    ;
constexpr const char* kChangeSolution =
#include "embedded/judge/solutions/change.c.inc"
    ;

/// Every C integer type but char holds this, so nothing up to here overflows.
constexpr int kLargestOrdinaryAmount = 32'000;
/// Beyond this, paying one coin at a time may take too long.
constexpr int kLargestTimedAmount = 1'000'000;
constexpr int kLargestAmount = std::numeric_limits<std::int32_t>::max();

int centsOf(std::string_view input) {
    return parseInteger<int>(trim(input)).value();
}

TestCase amountTest(std::int64_t cents, std::string theme) {
    return {.input = fmt::format("{}\n", cents),
            .theme = std::move(theme),
            .forgivesSlowness = cents > kLargestTimedAmount};
}

/// Whether a trip through dollars in this type, rounded down, loses a cent.
template <typename Real>
bool losesCent(int cents) {
    const Real dollars = static_cast<Real>(cents) / 100;
    const Real again = dollars * 100;
    return static_cast<std::int64_t>(again) == cents - 1;
}

std::vector<TestCase> smallAmounts(Random&) {
    std::vector<TestCase> tests;
    for (int cents = 0; cents <= 300; ++cents) {
        tests.push_back(amountTest(cents, "every amount up to three dollars"));
    }
    return tests;
}

std::vector<TestCase> boundaryAmounts(Random& random) {
    std::vector<TestCase> tests;
    for (const int round : {500, 512, 1000, 1024, 2000, 2500, 3200, 4096, 5000, 6400, 10'000, 20'000, 25'000, 30'000}) {
        for (const int offset : {-1, 0, 1, 24, 41}) {
            tests.push_back(amountTest(round + offset, "an amount near a round number"));
        }
    }
    for (const auto loses : {losesCent<float>, losesCent<double>}) {
        for (int cents = 301; cents <= kLargestOrdinaryAmount; ++cents) {
            if (loses(cents)) {
                tests.push_back(amountTest(cents, "an amount that floating point truncates"));
                cents += static_cast<int>(random.below(cents / 8));
            }
        }
    }
    return tests;
}

std::vector<TestCase> randomAmounts(Random& random) {
    std::vector<TestCase> tests;
    constexpr int kCount = 300;
    tests.reserve(kCount);
    for (int index = 0; index < kCount; ++index) {
        tests.push_back(
            amountTest(random.between(301, index < kCount / 2 ? 2000 : kLargestOrdinaryAmount), "a random amount"));
    }
    return tests;
}

std::vector<TestCase> hugeAmounts(Random& random) {
    std::vector<TestCase> tests;
    for (const int cents : {32'767, 32'768, 65'535, 65'536, 99'999, 100'000, 819'200, 999'999, kLargestTimedAmount}) {
        tests.push_back(amountTest(cents, "an amount beyond a short"));
    }
    for (int index = 0; index < 10; ++index) {
        tests.push_back(amountTest(random.between(kLargestOrdinaryAmount, kLargestTimedAmount), "a large amount"));
    }
    for (const int cents : {1'638'400, (1 << 24) + 1, (1 << 24) + 3, 25'000'049, 1'000'000'099, kLargestAmount}) {
        tests.push_back(amountTest(cents, "an amount that a float cannot hold exactly, or near the largest int"));
    }
    return tests;
}

class ChangeExercise : public Exercise {
public:
    ChangeExercise()
        : Exercise(builtIn("change", "Change", kChangeStatement, kChangeSolution,
                           {"    int quarters",
                            "    double dollars = cents / 100.0;\n    cents = dollars * 100;\n    int quarters"},
                           Picture::Coins),
                   {{"samples", "The amount in the statement",
                     [](Random&) { return std::vector{amountTest(32, "the sample")}; }},
                    {"small", "Every amount from 0 to 300", smallAmounts},
                    {"boundaries", "Round numbers, and amounts that floating point truncates", boundaryAmounts},
                    {"search", "Random amounts", randomAmounts},
                    {"overflow", "Amounts too large for a short or a float", hugeAmounts}}) {}

    std::optional<std::string> answer(std::string_view input) const override {
        return std::string(change::kExercisePrompt) + change::answerExercise(input).value();
    }

    Result<std::string> admit(std::string_view input) const override {
        const auto cents = parseInteger<int>(trim(input));
        if (!cents || *cents < 0) {
            return fail(fmt::format("the input is one whole number, from 0 to {}", grouped(kLargestAmount)));
        }
        return fmt::format("{}\n", *cents);
    }

    std::vector<std::string> simpler(std::string_view input) const override {
        const int cents = centsOf(input);
        std::vector<int> amounts{0, 1, 5, 10, 25, cents % 25, cents % 100, cents % 1000};
        for (int less = cents / 2; less > 0; less /= 2) {
            amounts.insert(amounts.end(), {cents - less, cents - (less / 25 * 25)});
        }
        std::ranges::sort(amounts);
        std::vector<std::string> inputs;
        for (const int amount : amounts) {
            if (amount < cents) {
                inputs.push_back(fmt::format("{}\n", amount));
            }
        }
        return inputs;
    }

    std::string explain(std::string_view input) const override {
        const change::Pieces fewest = coinsPrinted(*answer(input)).value();
        std::vector<std::string> terms;
        for (const auto& [value, count] : fewest) {
            terms.push_back(fmt::format("{} × {}¢", grouped(count), value));
        }
        return fmt::format("{}¢ = {}", grouped(centsOf(input)), fmt::join(terms, " + "));
    }

    std::string hint(std::string_view input, std::string_view output) const override {
        const int cents = centsOf(input);
        const auto printed = coinsPrinted(output);
        if (!printed) {
            return {};
        }
        if (printed == coinsPrinted(*answer(input))) {
            return "The four numbers are right; the wording differs.";
        }
        const change::Money paid = change::worthOf(*printed);
        if (paid == cents) {
            return "These coins make the amount, but they are not the fewest.";
        }
        const bool truncated = paid == cents - 1 && (losesCent<float>(cents) || losesCent<double>(cents));
        return fmt::format("These coins make {}, not {}.{}", counted(paid, "cent"), grouped(cents),
                           truncated ? " Floating point loses a cent on this amount; whole numbers do not." : "");
    }
};

} // namespace

std::optional<change::Pieces> coinsPrinted(std::string_view output) {
    const change::Values values = change::CoinSet().values();
    change::Pieces pieces;
    for (const std::string_view word : words(output)) {
        if (const auto count = parseInteger<std::int32_t>(word)) {
            if (pieces.size() == values.size()) {
                return std::nullopt;
            }
            pieces.emplace(values[pieces.size()], *count);
        }
    }
    return pieces.size() == values.size() ? std::optional(pieces) : std::nullopt;
}

const Exercise& changeExercise() {
    static const auto kExercise = std::make_shared<ChangeExercise>();
    return *kExercise;
}

} // namespace reckoner::judge
