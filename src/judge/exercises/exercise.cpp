#include "judge/exercises/exercise.h"

#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::judge {

std::optional<Mismatch> Exercise::check(std::string_view input, std::string_view output, bool strict) const {
    return compare(answer(input).value(), output, strict);
}

std::optional<Mismatch> Exercise::compare(std::string expected, std::string_view output, bool strict) const {
    auto difference = comparison().difference(expected, output, strict);
    if (!difference) {
        return std::nullopt;
    }
    return Mismatch{.expected = std::move(expected), .actual = std::string(output), .reason = std::move(*difference)};
}

Exercise::Description builtIn(std::string name, std::string title, std::string statement, const std::string& solution,
                              std::pair<std::string_view, std::string_view> slip, Picture picture) {
    const Submission faulty{Language::C, {{"example.c", replaceAll(solution, slip.first, slip.second), true}}};
    return {.name = std::move(name),
            .title = std::move(title),
            .statement = std::move(statement),
            .model = {Language::C, {{"solution.c", solution, true}}},
            .wrongPrograms = {{faulty}},
            .picture = picture};
}

std::string fullStatement(const Exercise& exercise) {
    std::string text = fmt::format("# {}\n\n{}", exercise.title(), exercise.statement());
    Random unused(0);
    for (const TestCase& sample : exercise.groups().front().generate(unused)) {
        const std::string input = withoutTrailingSpace(sample.input);
        if (const auto answer = exercise.answer(sample.input)) {
            text += fmt::format("\nFor this input:\n\n```\n{}\n```\n\nthe output is:\n\n```\n{}\n```\n", input,
                                withoutTrailingSpace(*answer));
        } else if (exercise.hasFixedAnswers()) {
            text += fmt::format("\nA sample input:\n\n```\n{}\n```\n", input);
        }
    }
    return text;
}

} // namespace reckoner::judge
