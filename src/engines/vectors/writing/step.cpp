#include "engines/vectors/writing/step.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace reckoner::vectors {
namespace {

std::string stepAsText(const Step& step) {
    std::string text = step.title + "\n";
    for (const Equation& equation : step.equations) {
        const std::string left = asText(equation.front());
        const std::string margin(characterCount(left), ' ');
        for (std::size_t index = 1; index < equation.size(); ++index) {
            text += fmt::format("  {}{}\n", index == 1 ? left : margin, asText(equation[index]));
        }
        text += equation.size() == 1 ? fmt::format("  {}\n", left) : "";
    }
    return step.remark.empty() ? text : fmt::format("{}  {}\n", text, step.remark);
}

/// A sentence may name an unknown such as θ or v_1, which only mathematics can show.
std::string sentenceAsLatex(const std::string& sentence) {
    std::vector<std::string> pieces;
    for (const std::string_view piece : words(sentence)) {
        const bool isPlain = std::ranges::none_of(piece, [](char c) { return c == '_' || isContinuationByte(c); });
        pieces.push_back(isPlain ? std::string(piece)
                                 : fmt::format("${}$", asLatex(formula::symbol(std::string(piece)))));
    }
    return fmt::format("{}", fmt::join(pieces, " "));
}

std::string stepAsLatex(const Step& step) {
    std::vector<std::string> rows;
    for (const Equation& equation : step.equations) {
        const std::string left = asLatex(equation.front());
        for (std::size_t index = 1; index < equation.size(); ++index) {
            rows.push_back(fmt::format("  {}&{}", index == 1 ? left + " " : "", trim(asLatex(equation[index]))));
        }
        if (equation.size() == 1) {
            rows.push_back("  &" + left);
        }
    }
    return fmt::format(
        "\\paragraph{{{}}}\n{}{}", sentenceAsLatex(step.title),
        rows.empty() ? "" : fmt::format("\\begin{{align*}}\n{}\n\\end{{align*}}\n", fmt::join(rows, " \\\\\n")),
        step.remark.empty() ? "" : sentenceAsLatex(step.remark) + "\n");
}

} // namespace

Equation chain(Formula left, std::vector<Formula> forms) {
    std::string before = asText(left);
    Equation equation{std::move(left)};
    for (Formula& form : forms) {
        const std::string text = asText(form);
        // "√14 ≈ 3.741657387" takes the place of "√14".
        if (equation.size() > 1 && (text.starts_with(before + " ≈ ") || text.starts_with(before + " = "))) {
            equation.pop_back();
        }
        if (std::exchange(before, text) != text) {
            const char* relation = form.isRounded ? " ≈ " : " = ";
            equation.push_back(formula::row({formula::sign(relation), std::move(form)}));
        }
    }
    return equation;
}

std::string writeSteps(const std::vector<Step>& steps, Markup markup) {
    std::string document;
    for (const Step& step : steps) {
        document += document.empty() ? "" : "\n";
        document += markup == Markup::Text ? stepAsText(step) : stepAsLatex(step);
    }
    return document;
}

} // namespace reckoner::vectors
