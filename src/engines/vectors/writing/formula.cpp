#include "engines/vectors/writing/formula.h"

#include "engines/common/text.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>

namespace reckoner::vectors {
namespace {

constexpr std::string_view kMinusSign = "−";

const Formula& firstLeaf(const Formula& whole) {
    const bool startsWithPart = whole.kind == Formula::Kind::Row || whole.kind == Formula::Kind::Scientific ||
                                whole.kind == Formula::Kind::Power;
    return startsWithPart && !whole.parts.empty() ? firstLeaf(whole.parts.front()) : whole;
}

bool isNegative(const Formula& whole) {
    return firstLeaf(whole).text.starts_with(kMinusSign);
}

/// Whether it has, outside all brackets, an operator with a space on each side.
bool hasOperator(const Formula& whole, bool addingOnly) {
    if (whole.kind == Formula::Kind::Sign) {
        return addingOnly ? whole.text == " + " || whole.text == " − "
                          : whole.text.size() > 2 && whole.text.front() == ' ';
    }
    return whole.kind == Formula::Kind::Row &&
           std::ranges::any_of(whole.parts, [&](const Formula& part) { return hasOperator(part, addingOnly); });
}

bool isOneThing(const Formula& whole) {
    using enum Formula::Kind;
    const bool isCall = whole.kind == Row && whole.parts.size() == 2 && whole.parts[0].kind == Word;
    return isCall || (whole.kind != Row && whole.kind != Fraction && whole.kind != Scientific && !isNegative(whole));
}

Formula withoutMinus(Formula whole) {
    if (whole.parts.empty()) {
        whole.text.erase(0, kMinusSign.size());
    } else {
        whole.parts[0] = withoutMinus(std::move(whole.parts[0]));
    }
    return whole;
}

std::string textInBrackets(const Formula& whole, bool needed) {
    return needed ? "(" + asText(whole) + ")" : asText(whole);
}

std::string joinedParts(const Formula& whole, std::string (*write)(const Formula&), std::string_view betweenCells = {},
                        std::string_view betweenRows = {}) {
    std::string text;
    for (std::size_t index = 0; index < whole.parts.size(); ++index) {
        if (index > 0) {
            text += index % 3 == 0 ? betweenRows : betweenCells;
        }
        text += write(whole.parts[index]);
    }
    return text;
}

std::string latexSymbols(std::string text) {
    constexpr auto kCommands = std::to_array<std::pair<std::string_view, std::string_view>>({
        {" · ", "·"},       {"·", " \\cdot "}, {"−", "-"},        {"×", "\\times"},   {"⊙", "\\odot"},
        {"≈", "\\approx"},  {"≠", "\\ne"},     {"±", "\\pm"},     {"⊥", "\\perp"},    {"∥", "\\parallel"},
        {"∠", "\\angle "},  {"…", "\\ldots "}, {", ", ",\\ "},    {"π", "\\pi "},     {"θ", "\\theta "},
        {"α", "\\alpha "},  {"β", "\\beta "},  {"γ", "\\gamma "}, {"λ", "\\lambda "}, {"μ", "\\mu "},
        {"φ", "\\varphi "}, {"δ", "\\delta "}, {"ρ", "\\rho "},   {"σ", "\\sigma "},  {"τ", "\\tau "},
        {"ω", "\\omega "},
    });
    for (const auto& [written, command] : kCommands) {
        text = replaceAll(text, written, command);
    }
    return text == " " ? "\\," : text;
}

Formula separated(std::vector<Formula> items) {
    std::vector<Formula> parts;
    for (Formula& item : items) {
        if (!parts.empty()) {
            parts.push_back(formula::sign(", "));
        }
        parts.push_back(std::move(item));
    }
    return formula::row(std::move(parts));
}

/// Unlike a list in braces, this moves its parts.
template <typename... Parts>
Formula composed(Formula::Kind kind, Parts... parts) {
    std::vector<Formula> moved;
    (moved.push_back(std::move(parts)), ...);
    return formula::of(kind, std::move(moved));
}

} // namespace

namespace formula {

using Kind = Formula::Kind;

Formula of(Kind kind, std::vector<Formula> parts) {
    const bool isRounded = std::ranges::any_of(parts, &Formula::isRounded);
    return {kind, {}, std::move(parts), isRounded};
}

Formula row(std::vector<Formula> parts) {
    return parts.size() == 1 ? std::move(parts[0]) : of(Kind::Row, std::move(parts));
}

Formula number(std::string digits) {
    return {Kind::Number, std::move(digits)};
}

Formula symbol(std::string text) {
    return {Kind::Symbol, std::move(text)};
}

Formula vectorName(std::string name) {
    return {Kind::VectorName, std::move(name)};
}

Formula word(std::string text) {
    return {Kind::Word, std::move(text)};
}

Formula sign(std::string text) {
    return {Kind::Sign, std::move(text)};
}

Formula brackets(Formula inside) {
    return composed(Kind::Brackets, std::move(inside));
}

Formula bars(Formula inside) {
    return composed(Kind::Bars, std::move(inside));
}

Formula root(Formula inside) {
    return composed(Kind::Root, std::move(inside));
}

Formula fraction(Formula above, Formula below) {
    return composed(Kind::Fraction, std::move(above), std::move(below));
}

Formula power(Formula base, Formula exponent) {
    const bool isClear = isOneThing(base) && base.kind != Kind::Root && base.kind != Kind::Power;
    return composed(Kind::Power, isClear ? std::move(base) : brackets(std::move(base)), std::move(exponent));
}

Formula squared(Formula base) {
    return power(std::move(base), number("2"));
}

Formula degrees(Formula size) {
    const bool isNumber = size.kind == Kind::Number || size.kind == Kind::Scientific;
    return composed(Kind::Power, isNumber ? std::move(size) : factor(std::move(size)), symbol("°"));
}

Formula call(std::string name, std::vector<Formula> arguments) {
    return composed(Kind::Row, word(std::move(name)), list(std::move(arguments)));
}

Formula list(std::vector<Formula> entries) {
    return brackets(separated(std::move(entries)));
}

Formula negative(Formula operand) {
    return composed(Kind::Row, sign(std::string(kMinusSign)), term(std::move(operand)));
}

Formula plus(Formula left, Formula right) {
    return composed(Kind::Row, std::move(left), sign(" + "), term(std::move(right)));
}

Formula minus(Formula left, Formula right) {
    return composed(Kind::Row, std::move(left), sign(" − "), term(std::move(right)));
}

Formula signedSum(std::vector<Formula> terms) {
    std::vector<Formula> parts;
    for (Formula& one : terms) {
        const bool subtracts = !parts.empty() && isNegative(one);
        if (!parts.empty()) {
            parts.push_back(sign(subtracts ? " − " : " + "));
        }
        parts.push_back(subtracts ? withoutMinus(std::move(one)) : std::move(one));
    }
    return parts.empty() ? number("0") : row(std::move(parts));
}

Formula times(Formula left, Formula right) {
    return composed(Kind::Row, factor(std::move(left)), sign("·"), factor(std::move(right)));
}

Formula multiple(Formula coefficient, Formula operand) {
    const Formula& last =
        coefficient.kind == Kind::Row && !coefficient.parts.empty() ? coefficient.parts.back() : coefficient;
    const bool isEnclosed =
        hasOperator(coefficient, false) || last.kind == Kind::Fraction || last.kind == Kind::Scientific;
    const bool isTight = isEnclosed || last.kind == Kind::Number || last.kind == Kind::Brackets;
    const bool runsOn = firstLeaf(operand).kind == Kind::Number || !isOneThing(operand);
    return composed(Kind::Row, isEnclosed ? brackets(std::move(coefficient)) : std::move(coefficient),
                    sign(isTight && firstLeaf(operand).kind != Kind::Word ? "" : " "),
                    runsOn ? brackets(std::move(operand)) : std::move(operand));
}

Formula joined(Formula left, std::string spacedSign, Formula right) {
    const auto operand = [](Formula side) {
        return hasOperator(side, false) ? brackets(std::move(side)) : term(std::move(side));
    };
    return composed(Kind::Row, operand(std::move(left)), sign(std::move(spacedSign)), operand(std::move(right)));
}

Formula term(Formula operand) {
    return isNegative(operand) || hasOperator(operand, true) ? brackets(std::move(operand)) : std::move(operand);
}

Formula factor(Formula operand) {
    return isOneThing(operand) ? std::move(operand) : brackets(std::move(operand));
}

} // namespace formula

std::string asText(const Formula& whole) {
    using enum Formula::Kind;
    const std::vector<Formula>& parts = whole.parts;
    switch (whole.kind) {
    case Row:
        return joinedParts(whole, asText);
    case Scientific:
        return asText(parts[0]) + "e" + replaceAll(parts[1].text, kMinusSign, "-");
    case Fraction:
        return textInBrackets(parts[0], hasOperator(parts[0], false) || parts[0].kind == Fraction) + "/" +
               textInBrackets(parts[1], !isOneThing(parts[1]));
    case Power:
        if (parts[1].text == "2" || parts[1].text == "°") {
            return asText(parts[0]) + (parts[1].text == "2" ? "²" : "°");
        }
        return asText(parts[0]) + "^" + textInBrackets(parts[1], !isOneThing(parts[1]));
    case Subscript:
        return asText(parts[0]) + "_" + textInBrackets(parts[1], !isOneThing(parts[1]));
    case Root:
        return "√" + textInBrackets(parts[0], !isOneThing(parts[0]) || parts[0].kind == Power);
    case Brackets:
        return textInBrackets(parts[0], true);
    case Bars:
        return "|" + asText(parts[0]) + "|";
    case Determinant:
        return "det[" + joinedParts(whole, asText, ", ", "; ") + "]";
    default:
        return whole.text;
    }
}

std::string asLatex(const Formula& whole) {
    using enum Formula::Kind;
    const auto part = [&](std::size_t index) { return asLatex(whole.parts[index]); };
    switch (whole.kind) {
    case Row:
        return joinedParts(whole, asLatex);
    case VectorName:
        return fmt::format("\\mathbf{{{}}}", latexSymbols(whole.text));
    case Word:
        return fmt::format("\\operatorname{{{}}}", whole.text);
    case Scientific:
        return fmt::format("{} \\times 10^{{{}}}", part(0), part(1));
    case Fraction:
        return fmt::format("\\frac{{{}}}{{{}}}", part(0), part(1));
    case Power:
        return whole.parts[1].text == "°" ? fmt::format("{{{}}}^\\circ", part(0))
                                          : fmt::format("{}^{{{}}}", part(0), part(1));
    case Subscript:
        return fmt::format("{}_{{{}}}", part(0), part(1));
    case Root:
        return fmt::format("\\sqrt{{{}}}", part(0));
    case Brackets:
        return fmt::format("\\left({}\\right)", part(0));
    case Bars:
        return fmt::format("\\left|{}\\right|", part(0));
    case Determinant:
        return "\\begin{vmatrix} " + joinedParts(whole, asLatex, " & ", " \\\\ ") + " \\end{vmatrix}";
    default:
        return latexSymbols(whole.text);
    }
}

std::string asAnswer(const Formula& whole) {
    return (whole.isRounded ? "≈ " : "") + asText(whole);
}

} // namespace reckoner::vectors
