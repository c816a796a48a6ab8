#include "engines/common/text.h"
#include "engines/vectors/reading/exercise.h"
#include "judge/exercises/vectors/vector_tests.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr const char* kVectorsStatement =
#include "embedded/judge/statements/vectors.md.inc"
    ;
constexpr const char* kVectorsSolution =
#include "embedded/judge/solutions/vectors.c.inc"
    ;

/// Up to this length every term is tried on its own.
constexpr std::size_t kShortVector = 24;

template <typename Sum>
Sum dotIn(const Terms& terms) {
    Sum sum = 0;
    for (const Term& term : terms) {
        sum += static_cast<Sum>(term.a * term.b);
    }
    return sum;
}

Terms without(Terms terms, std::size_t first, std::size_t count) {
    const auto start = terms.begin() + static_cast<std::ptrdiff_t>(first);
    terms.erase(start, start + static_cast<std::ptrdiff_t>(count));
    return terms;
}

void addShorter(const Terms& terms, std::vector<Terms>& found) {
    for (std::size_t count = terms.size() / 2; count > 0; count /= 2) {
        found.push_back(without(terms, terms.size() - count, count));
        found.push_back(without(terms, 0, count));
    }
    if (terms.size() > 3 * kShortVector) {
        return;
    }
    for (std::size_t index = 0; index < terms.size() && terms.size() > 1; ++index) {
        const Terms rest = without(terms, index, 1);
        found.push_back(rest);
        // Taking out two that cancel keeps the dot product.
        const auto partner =
            std::ranges::find(rest, -terms[index].a * terms[index].b, [](Term term) { return term.a * term.b; });
        if (partner != rest.end() && rest.size() > 1) {
            found.push_back(without(rest, partner - rest.begin(), 1));
        }
    }
}

void addSmallerEntries(const Terms& terms, std::vector<Terms>& found) {
    if (std::ranges::any_of(terms, [](Term term) { return std::abs(term.a) > 1 || std::abs(term.b) > 1; })) {
        found.emplace_back(terms.size(), Term{1, 1});
    }
    for (std::size_t index = 0; index < terms.size() && terms.size() <= kShortVector; ++index) {
        for (const auto member : {&Term::a, &Term::b}) {
            const std::int64_t entry = terms[index].*member;
            for (const std::int64_t smaller : {std::int64_t{0}, std::int64_t{entry < 0 ? -1 : 1}, entry / 2}) {
                if (std::abs(smaller) < std::abs(entry)) {
                    found.emplace_back(terms)[index].*member = smaller;
                }
            }
        }
    }
}

std::string productHint(const Terms& terms, std::string_view line) {
    std::vector<std::string> wrapped;
    for (const Term& term : terms) {
        wrapped.push_back(std::to_string(static_cast<std::int32_t>(term.a * term.b)));
    }
    const auto printed = words(line);
    if (std::ranges::equal(printed, wrapped)) {
        return "These are the products wrapped around to 32 bits.";
    }
    return printed.size() == terms.size()
               ? ""
               : fmt::format("The first line has {} instead of {}.", counted(std::ssize(printed), "entry", "entries"),
                             grouped(std::ssize(terms)));
}

std::string verdictHint(const Terms& terms, bool saidPerpendicular) {
    if ((dotIn<std::uint64_t>(terms) == 0) == saidPerpendicular) {
        return "The products are right, but their sum wraps around to zero in 64 bits.";
    }
    if ((dotIn<std::uint32_t>(terms) == 0) == saidPerpendicular) {
        return "The products are right, but their sum wraps around to zero in 32 bits.";
    }
    if ((dotIn<float>(terms) == 0) == saidPerpendicular || (dotIn<double>(terms) == 0) == saidPerpendicular) {
        return "The products are right. Adding them in floating point, which rounds, gives this verdict.";
    }
    return "The products are right; only the last line is wrong.";
}

class VectorsExercise : public Exercise {
public:
    VectorsExercise()
        : Exercise(builtIn("vectors", "Vectors", kVectorsStatement, kVectorsSolution, {"dot == 0", "dot <= 0"},
                           Picture::Vectors),
                   vectorGroups()) {}

    std::optional<std::string> answer(std::string_view input) const override {
        return vectors::answerExercise(input).value();
    }

    Result<std::string> admit(std::string_view input) const override {
        const auto entries = words(input);
        const std::size_t length = entries.empty() ? 0 : parseInteger<std::size_t>(entries.front()).value_or(0);
        const auto isEntry = [](std::string_view word) { return parseInteger<std::int32_t>(word).has_value(); };
        if (length == 0 || length > kLongestVector || entries.size() != (2 * length) + 1 ||
            !std::ranges::all_of(entries, isEntry)) {
            return fail("the input is N, from 1 to 10,000, and then twice N whole numbers of 32 bits");
        }
        Terms terms;
        for (std::size_t index = 1; index <= length; ++index) {
            terms.push_back(
                {*parseInteger<std::int32_t>(entries[index]), *parseInteger<std::int32_t>(entries[index + length])});
        }
        return vectorsInput(terms);
    }

    std::optional<InputSize> sizeOf(std::string_view input) const override {
        return InputSize{"N", parseInteger<std::size_t>(input.substr(0, input.find('\n'))).value()};
    }

    std::optional<std::string> cutTo(std::string_view input, std::size_t count) const override {
        Terms terms = readTerms(input);
        terms.resize(count);
        return count == 0 ? std::nullopt : std::optional(vectorsInput(terms));
    }

    std::vector<std::string> simpler(std::string_view input) const override {
        const Terms terms = readTerms(input);
        std::vector<Terms> found;
        addShorter(terms, found);
        addSmallerEntries(terms, found);
        std::vector<std::string> inputs;
        std::ranges::transform(found, std::back_inserter(inputs), vectorsInput);
        return inputs;
    }

    std::string explain(std::string_view input) const override {
        const auto dot = dotIn<__int128_t>(readTerms(input));
        return fmt::format("The products add up to {}, so the vectors are {}perpendicular.", dot,
                           dot == 0 ? "" : "not ");
    }

    std::string hint(std::string_view input, std::string_view output) const override {
        const std::string expected = *answer(input);
        const std::string actual = withoutTrailingSpace(output);
        const auto lines = split(actual, '\n');
        if (lines.size() != 2) {
            return fmt::format("The output has {} instead of 2.", counted(std::ssize(lines), "line"));
        }
        if (lines[0] != split(expected, '\n')[0]) {
            return productHint(readTerms(input), lines[0]);
        }
        return lines[1] == "perpendicular" || lines[1] == "not perpendicular"
                   ? verdictHint(readTerms(input), lines[1] == "perpendicular")
                   : "";
    }
};

} // namespace

const Exercise& vectorsExercise() {
    static const auto kExercise = std::make_shared<VectorsExercise>();
    return *kExercise;
}

} // namespace reckoner::judge
