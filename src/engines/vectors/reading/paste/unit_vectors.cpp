#include "engines/vectors/reading/paste/unit_vectors.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/numbers/mark_detector.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

constexpr std::string_view kUnitVectors = "ijk";

struct Term {
    std::string_view written;
    std::string coefficient;
    std::size_t axis = 0;
};

/// Where the term at the start of the text ends: at the first sign after its unit vector.
std::size_t termLength(std::string_view text) {
    const std::size_t unit = text.find_first_of(kUnitVectors);
    return unit == std::string_view::npos ? text.size() : std::min(text.find_first_of("+-", unit), text.size());
}

/// The "-3/2" of "- (3/2)*j", "-3j/2" and the like. Spaces inside the number stay, and make it unreadable.
std::string coefficientOf(std::string_view before, std::string_view after) {
    std::string sign;
    if (before.starts_with('+') || before.starts_with('-')) {
        sign = before.substr(0, 1);
        before = trim(before.substr(1));
    }
    if (before.ends_with('*')) {
        before = trim(before.substr(0, before.size() - 1));
    }
    if (before.starts_with('(') && before.ends_with(')')) {
        before = trim(before.substr(1, before.size() - 2));
    }
    if (before.starts_with('-') && !sign.empty()) {
        sign = sign == "-" ? "" : "-";
        before.remove_prefix(1);
    }
    return fmt::format("{}{}{}", sign, before.empty() ? "1" : before, after);
}

std::string_view withoutOuterBrackets(std::string_view text) {
    for (const std::string_view pair : {"()", "[]", "<>", "{}"}) {
        if (text.size() > 1 && text.front() == pair.front() && text.back() == pair.back()) {
            return trim(text.substr(1, text.size() - 2));
        }
    }
    return text;
}

/// A sum, and the factor outside its brackets: "2(i + j)", "(3i + 4j)/5".
struct FactoredSum {
    std::string_view sum;
    std::string factor = "1";
};

FactoredSum takeCommonFactor(std::string_view text) {
    constexpr std::size_t kAbsent = std::string_view::npos;
    const std::size_t open = text.find_last_of("()", text.find_first_of(kUnitVectors));
    const std::size_t close = text.find(')', text.find_last_of(kUnitVectors));
    if (open != kAbsent && text[open] == '(' && close != kAbsent) {
        const std::string_view before = trim(text.substr(0, open));
        const std::string_view after = trim(text.substr(close + 1));
        // "2. (i + j)" is an item in a list.
        if (!before.ends_with('.') && (after.empty() || after.starts_with('/'))) {
            return {trim(text.substr(open + 1, close - open - 1)), coefficientOf(before, after)};
        }
    }
    return {withoutOuterBrackets(text)};
}

Result<std::vector<Term>> splitTerms(const PlainText& plain, std::string_view sum) {
    std::vector<Term> terms;
    for (std::string_view rest = sum; !rest.empty();) {
        const std::string_view written = trim(rest.substr(0, termLength(rest)));
        rest.remove_prefix(termLength(rest));
        const std::size_t unit = written.find_first_of(kUnitVectors);
        const std::string_view after = unit == std::string_view::npos ? "" : trim(written.substr(unit + 1));
        if (unit == std::string_view::npos || (!after.empty() && !after.starts_with('/'))) {
            return plain.refuse(written, fmt::format("{} is not a multiple of i, j or k", quote(written)));
        }
        const std::size_t axis = kUnitVectors.find(written[unit]);
        if (std::ranges::find(terms, axis, &Term::axis) != terms.end()) {
            return plain.refuse(written, fmt::format("{} is given twice", written[unit]));
        }
        terms.push_back({written, coefficientOf(trim(written.substr(0, unit)), after), axis});
    }
    return terms;
}

} // namespace

bool mentionsUnitVector(std::string_view text) {
    for (const char unit : kUnitVectors) {
        const std::size_t at = text.find(unit);
        if (at != std::string_view::npos && (at == 0 || !isLetter(text[at - 1])) &&
            (at + 1 == text.size() || !isLetter(text[at + 1]))) {
            return true;
        }
    }
    return false;
}

Result<Reading> readUnitVectorSum(const PlainText& plain, const ReadOptions& options) {
    const FactoredSum whole = takeCommonFactor(trim(plain.text()));
    const Result<std::vector<Term>> terms = splitTerms(plain, whole.sum);
    if (!terms) {
        return fail(terms.error());
    }
    // In "(9, k)" and "[9 k]" the letter is an entry.
    const bool isBracketed = whole.sum.size() < trim(plain.text()).size();
    if (terms->size() == 1 && whole.sum.find_first_of(isBracketed ? ",\t\n " : ",\t\n") != std::string_view::npos) {
        const std::string_view letter = whole.sum.substr(whole.sum.find_first_of(kUnitVectors), 1);
        return plain.refuse(letter,
                            fmt::format("{} is not a number; in a list it is not a unit vector either", quote(letter)));
    }
    if (isBracketed && whole.factor == "1" && !options.decimalMark && whole.sum.find(',') != std::string_view::npos) {
        return plain.refuse(whole.sum.substr(whole.sum.find(','), 1),
                            "this comma is ambiguous: it could mark decimals, or part the entries of a list");
    }
    MarkDetector detector;
    detector.observe(whole.factor);
    for (const Term& term : *terms) {
        detector.observe(term.coefficient);
    }
    const auto mark = detector.decide(options.decimalMark);
    if (!mark) {
        return plain.refuse(plain.text(), mark.error().message);
    }
    const Result<Number> factor = readNumber(whole.factor, *mark);
    if (!factor) {
        return plain.refuse(trim(plain.text()), factor.error().message);
    }
    Reading reading{Vector(2), plain.notes(), plain.text().find('/') != std::string_view::npos, true};
    reading.noteLayout("a sum of i, j and k");
    if (whole.factor != "1") {
        reading.notes.push_back(fmt::format("each multiplied by {}", whole.factor));
    }
    for (const Term& term : *terms) {
        const Result<Number> coefficient = readNumber(term.coefficient, *mark);
        if (!coefficient) {
            return plain.refuse(term.written, coefficient.error().message);
        }
        reading.entries.resize(std::max(reading.entries.size(), term.axis + 1));
        reading.entries[term.axis] = Number(Rational(coefficient->exact() * factor->exact()));
    }
    return reading;
}

} // namespace reckoner::vectors
