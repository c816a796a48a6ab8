#include "engines/vectors/reading/paste/latex.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/numbers/number_reader.h"
#include "engines/vectors/reading/numbers/symbols.h"
#include "engines/vectors/reading/paste/unit_vectors.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

constexpr auto kLatexSymbols = std::to_array<Spelling>({
    {"left", ""},    {"right", ""},   {"big", ""},      {"Big", ""},      {"bigl", ""},     {"bigr", ""},
    {"Bigl", ""},    {"Bigr", ""},    {"langle", "<"},  {"rangle", ">"},  {"lbrack", "["},  {"rbrack", "]"},
    {"{", "{"},      {"}", "}"},      {"[", " "},       {"]", " "},       {"(", " "},       {")", " "},
    {",", " "},      {";", " "},      {":", " "},       {" ", " "},       {"!", ""},        {"quad", " "},
    {"qquad", " "},  {"cr", ";"},     {"%", "%"},       {"times", "*"},   {"cdot", "*"},    {"imath", "i"},
    {"jmath", "j"},  {"dots", "..."}, {"ldots", "..."}, {"cdots", "..."}, {"vdots", "..."}, {"displaystyle", ""},
    {"pmatrix", ""},
});

constexpr auto kLatexStyles = std::to_array<std::string_view>(
    {"hat", "vec", "mathbf", "boldsymbol", "bm", "mathrm", "textbf", "text", "widehat", "num"});

std::string_view takeCommandName(std::string_view& text) {
    text.remove_prefix(1);
    const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    const std::string_view name = text.substr(0, std::max<std::size_t>(letters, 1));
    text.remove_prefix(name.size());
    return name;
}

/// What is between a pair of braces, or else one character.
std::string_view takeArgument(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && (end == 0 || depth > 0); ++end) {
        depth += static_cast<int>(text[end] == '{') - static_cast<int>(text[end] == '}');
    }
    std::string_view argument = text.substr(0, end);
    text.remove_prefix(end);
    if (argument.size() > 1 && argument.ends_with('}')) {
        argument = argument.substr(1, argument.size() - 2);
    }
    return trim(argument);
}

/// The i of \hat{\mathbf{\imath}}.
std::string_view withoutLatexStyle(std::string_view text) {
    constexpr int kDeepestStyle = 4;
    for (int depth = 0; depth < kDeepestStyle && text.starts_with('\\'); ++depth) {
        std::string_view rest = text;
        const std::string_view name = takeCommandName(rest);
        if (name == "imath" || name == "jmath") {
            return name.substr(0, 1);
        }
        if (std::ranges::find(kLatexStyles, name) == kLatexStyles.end()) {
            break;
        }
        text = takeArgument(rest);
        if (!rest.empty()) {
            return {text.begin(), rest.end()};
        }
    }
    return text;
}

/// The "3i + 4j" of 3\hat{i} + 4\hat{j}. Other commands stay, to be refused later.
std::string plainNumerator(std::string_view text) {
    std::string numerator;
    for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\')) {
        numerator += text.substr(0, at);
        text.remove_prefix(at);
        const std::string_view name = takeCommandName(text);
        const bool isStyle = std::ranges::find(kLatexStyles, name) != kLatexStyles.end();
        numerator += isStyle ? std::string(withoutLatexStyle(takeArgument(text))) : fmt::format("\\{}", name);
    }
    numerator += text;
    return withPlainSymbols(numerator);
}

/// Whether an argument would fall into several entries once its braces are gone.
bool hasSeparator(std::string_view argument) {
    return withPlainSymbols(argument).find_first_of(" \t\n,;&|") != std::string::npos;
}

Result<std::string> plainLatexFraction(PlainText& plain, std::string_view& rest) {
    const std::string above = plainNumerator(takeArgument(rest));
    const std::string_view below = takeArgument(rest);
    if (!plain.text().empty() && isDigit(plain.text().back())) {
        return plain.refuseHere("a number before \\frac could be added or multiplied; write one fraction");
    }
    if (!rest.empty() && isDigit(rest.front())) {
        return plain.refuseHere("a number follows \\frac with no separator; write one fraction");
    }
    const bool isVector = mentionsUnitVector(above);
    if ((!isVector && hasSeparator(above)) || hasSeparator(below) || mentionsUnitVector(below)) {
        return plain.refuseHere("\\frac needs one number above and one below");
    }
    if (isVector && above.find_first_of("ijk") != above.find_last_of("ijk")) {
        return fmt::format("({})/{}", above, below);
    }
    const std::string_view before = trim(plain.text());
    if (before.ends_with('-') && above.starts_with('-')) {
        plain.retract("- ");
        return fmt::format("+{}/{}", above.substr(1), below);
    }
    return fmt::format("{}/{}", above, below);
}

std::string plainEnvironment(std::string_view command, std::string_view& rest) {
    const std::string_view environment = takeArgument(rest);
    if (environment.starts_with("equation") || environment.starts_with("align") || environment == "displaymath") {
        return " ";
    }
    if (command == "end") {
        return "]";
    }
    if (environment == "array") {
        takeArgument(rest);
    } else if (environment.ends_with("matrix*") && rest.starts_with('[')) {
        rest.remove_prefix(std::min(rest.find(']'), rest.size() - 1) + 1);
    }
    return "[";
}

Result<std::string> plainLatexCommand(PlainText& plain, std::string_view& rest) {
    const std::string_view name = takeCommandName(rest);
    if (name == "\\") {
        constexpr std::size_t kLongestRowSpacing = 12;
        if (const std::size_t close = rest.substr(0, kLongestRowSpacing).find(']');
            rest.starts_with('[') && close != std::string_view::npos) {
            rest.remove_prefix(close + 1);
        }
        return ";";
    }
    if (name == "begin" || name == "end") {
        return plainEnvironment(name, rest);
    }
    if (name == "frac" || name == "dfrac" || name == "tfrac" || name == "nicefrac") {
        return plainLatexFraction(plain, rest);
    }
    if (name == "binom") {
        const std::string_view first = takeArgument(rest);
        return fmt::format("({};{})", first, takeArgument(rest));
    }
    if (name == "phantom") {
        takeArgument(rest);
        return "";
    }
    if (std::ranges::find(kLatexStyles, name) != kLatexStyles.end()) {
        return std::string(withoutLatexStyle(takeArgument(rest)));
    }
    if (const auto* symbol = std::ranges::find(kLatexSymbols, name, &Spelling::written);
        symbol != kLatexSymbols.end()) {
        return std::string(symbol->plain);
    }
    return plain.refuseHere(notRational(fmt::format("\\{}", name)));
}

} // namespace

Result<void> rewriteLatexCommand(PlainText& plain) {
    plain.note("LaTeX");
    std::string_view rest = plain.rest();
    return plainLatexCommand(plain, rest).map([&](const std::string& replacement) {
        plain.replace(plain.rest().size() - rest.size(), replacement);
    });
}

Result<void> rewriteSuperscript(PlainText& plain) {
    std::string_view rest = plain.rest().substr(1);
    const std::string_view argument = rest.starts_with('\\') ? takeCommandName(rest) : takeArgument(rest);
    const std::string_view letter = withoutLatexStyle(argument);
    const bool transposes = letter == "T" || letter == "t" || letter.ends_with("top") || letter.ends_with("intercal") ||
                            letter == "\\mathsf{T}";
    const std::size_t length = plain.rest().size() - rest.size();
    // Without its braces, 10^{1/2} would be half of 10^1.
    if (!transposes && argument.size() > 1 && !isIntegerText(withPlainSymbols(argument))) {
        return plain.refuseHere(notRational(plain.rest().substr(0, length)));
    }
    plain.replace(length, transposes ? std::string() : fmt::format("^{}", argument));
    return {};
}

} // namespace reckoner::vectors
