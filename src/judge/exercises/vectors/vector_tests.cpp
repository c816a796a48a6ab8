#include "judge/exercises/vectors/vector_tests.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace reckoner::judge {
namespace {

constexpr std::int64_t kLeastEntry = std::numeric_limits<std::int32_t>::min();
constexpr std::int64_t kGreatestEntry = std::numeric_limits<std::int32_t>::max();

TestCase vectorTest(const Terms& terms, std::string theme) {
    return {.input = vectorsInput(terms), .theme = std::move(theme)};
}

Terms randomTerms(Random& random, std::size_t count, std::int64_t bound) {
    Terms terms(count);
    for (Term& term : terms) {
        term = {random.between(-bound, bound), random.between(-bound, bound)};
    }
    return terms;
}

/// Random terms whose products cancel in pairs.
Terms cancellingTerms(Random& random, std::size_t count, std::int64_t bound) {
    Terms terms = randomTerms(random, count / 2, bound);
    for (std::size_t index = 0; index < count / 2; ++index) {
        terms.push_back({terms[index].b, -terms[index].a});
    }
    terms.resize(count, {0, random.between(-bound, bound)});
    random.shuffle(terms);
    return terms;
}

Terms joined(std::initializer_list<Terms> parts) {
    Terms terms;
    for (const Terms& part : parts) {
        terms.insert(terms.end(), part.begin(), part.end());
    }
    return terms;
}

/// Products that add up to plus or minus 2 to the power `bits`, each at most a quarter of that.
Terms powerOfTwo(int bits, int sign) {
    const int each = std::min(bits - 2, 60);
    const Term term{sign * (std::int64_t{1} << (each / 2)), std::int64_t{1} << (each - (each / 2))};
    Terms terms(std::size_t{1} << (bits - each), term);
    return terms;
}

std::vector<TestCase> sampleVectors(Random&) {
    return {vectorTest({{5, 8}, {0, 2}, {20, -1}, {10, 2}, {-30, 0}, {5, 1}, {0, 20}}, "the sample")};
}

std::vector<TestCase> smallVectors(Random&) {
    std::vector<TestCase> tests;
    for (const int a : {0, 1, -1, 2, -3, 10}) {
        for (const int b : {0, 1, -1, 3, -2}) {
            tests.push_back(vectorTest({{a, b}}, "vectors of one entry"));
        }
    }
    const Terms choices{{0, 0}, {1, 1}, {1, -1}, {-2, 1}, {0, -1}};
    for (const Term first : choices) {
        for (const Term second : choices) {
            tests.push_back(vectorTest({first, second}, "every pattern of signs and zeros"));
            for (const Term third : choices) {
                tests.push_back(vectorTest({first, second, third}, "every pattern of signs and zeros"));
            }
        }
    }
    for (const int entry : {99, 100, 127, 128, 255, 256, 999, 1000, 9999, 10'000, 32'000}) {
        tests.push_back(vectorTest({{entry, 1}, {-1, entry}}, "entries of several digits"));
        tests.push_back(vectorTest({{-entry, 1}}, "entries of several digits"));
    }
    return tests;
}

std::vector<TestCase> longVectors(Random& random) {
    std::vector<TestCase> tests;
    std::vector<std::size_t> counts{4,   5,   8,   10,  11,  16,   17,   32,   33,   64,   65,   100,  101, 128,
                                    129, 255, 256, 257, 500, 1000, 1001, 1024, 1025, 2049, 4097, 5001, 8193};
    counts.push_back(kLongestVector - 1);
    counts.push_back(kLongestVector);
    for (const std::size_t count : counts) {
        const std::string length = counted(static_cast<std::int64_t>(count), "entry", "entries");
        tests.push_back(vectorTest(joined({cancellingTerms(random, count - 2, 40), {{3, 4}, {-6, 2}}}),
                                   length + ", perpendicular"));
        tests.push_back(
            vectorTest(joined({cancellingTerms(random, count - 1, 40), {{-1, -1}}}), length + ", decided by the last"));
    }
    tests.push_back(vectorTest(Terms(kLongestVector), "the longest vectors, all zeros"));
    tests.push_back(vectorTest(joined({{{7, -1}}, cancellingTerms(random, kLongestVector - 1, 99)}),
                               "the longest vectors, decided by the first entry"));
    return tests;
}

std::vector<TestCase> randomVectors(Random& random) {
    std::vector<TestCase> tests;
    for (std::size_t index = 0; index < 300; ++index) {
        const std::size_t count = 2 + (index / 8);
        const std::int64_t bound = random.between(0, 1) == 0 ? 4 : 180;
        Terms terms = index % 3 == 0 ? randomTerms(random, count, bound) : cancellingTerms(random, count, bound);
        if (index % 3 == 1) {
            terms.insert(terms.begin() + random.below(count + 1), randomTerms(random, 1, 2).front());
        }
        tests.push_back(vectorTest(terms, "random vectors"));
    }
    return tests;
}

std::vector<TestCase> overflowingVectors(Random& random) {
    std::vector<TestCase> tests;
    for (const std::int64_t entry : std::initializer_list<std::int64_t>{
             182, 256, 1001, 4097, 32'768, 46'341, 65'536, 16'777'217, 94'906'267, kGreatestEntry, kLeastEntry}) {
        for (const std::int64_t other : {std::int64_t{1}, std::int64_t{-1}, entry, std::min(-entry, kGreatestEntry)}) {
            tests.push_back(vectorTest({{entry, other}}, "a product too large for a smaller type"));
        }
        tests.push_back(vectorTest({{1, entry}}, "an entry too large for a smaller type"));
    }
    for (const int bits : {8, 16, 31, 32, 63, 64}) {
        for (const int sign : {1, -1}) {
            tests.push_back(
                vectorTest(powerOfTwo(bits, sign), fmt::format("a sum that wraps to zero in {} bits", bits)));
        }
    }
    // Just past the mantissas of float, double and long double.
    for (const int bits : {25, 54, 65}) {
        const Terms up = powerOfTwo(bits, 1);
        const Terms down = powerOfTwo(bits, -1);
        const std::string theme = fmt::format("a sum that needs {} bits of precision", bits);
        tests.push_back(vectorTest(joined({up, {{1, 1}}, down}), theme));
        tests.push_back(vectorTest(joined({up, {{1, 1}}, down, {{1, -1}}}), theme));
        tests.push_back(vectorTest(joined({up, down}), "a sum that comes back to zero"));
    }
    for (std::size_t count = 2; count <= 20; ++count) {
        const Terms terms = cancellingTerms(random, count, count % 2 == 0 ? kGreatestEntry : 1'000'000);
        tests.push_back(vectorTest(terms, "large perpendicular vectors"));
        tests.push_back(vectorTest(joined({terms, {{1, 1}}}), "large vectors that are very nearly perpendicular"));
    }
    tests.push_back(
        vectorTest(cancellingTerms(random, kLongestVector, kGreatestEntry), "the longest, largest vectors"));
    tests.push_back(vectorTest(Terms(kLongestVector, {kLeastEntry, kGreatestEntry}), "the longest, largest vectors"));
    return tests;
}

} // namespace

std::string vectorsInput(const Terms& terms) {
    std::string input = fmt::format("{}\n", terms.size());
    for (const auto member : {&Term::a, &Term::b}) {
        for (const Term& term : terms) {
            fmt::format_to(std::back_inserter(input), "{} ", term.*member);
        }
        input.back() = '\n';
    }
    return input;
}

Terms readTerms(std::string_view input) {
    const auto numbers = words(input);
    Terms terms(numbers.size() / 2);
    for (std::size_t index = 0; index < terms.size(); ++index) {
        terms[index] = {parseInteger<std::int64_t>(numbers[1 + index]).value(),
                        parseInteger<std::int64_t>(numbers[1 + terms.size() + index]).value()};
    }
    return terms;
}

std::vector<Group> vectorGroups() {
    return {{"samples", "The vectors in the statement", sampleVectors},
            {"small", "One to three entries, with every pattern of signs and zeros", smallVectors},
            {"lengths", "Lengths up to 10,000", longVectors},
            {"search", "Random vectors, many of them perpendicular or nearly so", randomVectors},
            {"overflow", "Products and sums that wrap or lose precision in each C type", overflowingVectors}};
}

} // namespace reckoner::judge
