#include "judge/exercises/exercise.h"

#include "engines/common/text.h"
#include "judge/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reckoner::judge {

std::string Exercise::faultyExample() const {
    return replaceAll(description_.solution, description_.slip.first, description_.slip.second);
}

std::optional<Mismatch> Exercise::check(std::string_view input, std::string_view output, bool strict) const {
    std::string expected = answer(input).value();
    if (sameOutput(expected, output, strict)) {
        return std::nullopt;
    }
    return Mismatch{.expected = std::move(expected), .actual = std::string(output)};
}

std::span<const Exercise* const> exercises() {
    static const std::array kAll{&blackjackExercise(), &changeExercise(), &vectorsExercise(), &checkExercise(),
                                 &mateExercise()};
    return kAll;
}

const Exercise* findExercise(std::string_view name) {
    const auto found = std::ranges::find(exercises(), name, &Exercise::name);
    return found == exercises().end() ? nullptr : *found;
}

std::string fullStatement(const Exercise& exercise) {
    std::string text = fmt::format("# {}\n\n{}", exercise.title(), exercise.statement());
    Random unused(0);
    for (const TestCase& sample : exercise.groups().front().generate(unused)) {
        if (const auto answer = exercise.answer(sample.input)) {
            text += fmt::format("\nFor this input:\n\n```\n{}\n```\n\nthe output is:\n\n```\n{}```\n",
                                withoutTrailingSpace(sample.input), *answer);
        }
    }
    return text;
}

} // namespace reckoner::judge
