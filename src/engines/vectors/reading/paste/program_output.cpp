#include "engines/vectors/reading/paste/program_output.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/numbers/reading.h"
#include "engines/vectors/reading/numbers/symbols.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

constexpr std::size_t kLongestIntroduction = 80;
constexpr std::size_t kNowhere = std::string_view::npos;

/// Calls that only hold their arguments. Any other, such as sqrt(2), would change them.
constexpr auto kContainers = std::to_array<std::string_view>(
    {"array", "asarray", "matrix", "tensor", "vector", "vec", "c", "list", "tuple", "point"});
constexpr auto kScalarTypes =
    std::to_array<std::string_view>({"float", "int", "uint", "double", "longdouble", "single", "decimal"});
constexpr auto kQuotientTypes = std::to_array<std::string_view>({"fraction", "rational"});
constexpr auto kKeywords = std::to_array<std::string_view>({"dtype", "shape", "device", "requires_grad", "grad_fn"});

bool isOneOf(std::string_view word, const auto& words) {
    return std::ranges::find(words, word) != words.end();
}

std::size_t leadingBlanks(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isSpace) - text.begin());
}

/// Words, perhaps with a digit stuck to them as in "v1" or "Out[3]", but nothing that could be an entry.
bool isLabel(std::string_view text) {
    if (std::ranges::count(text, '(') != std::ranges::count(text, ')') ||
        std::ranges::count(text, '[') != std::ranges::count(text, ']') || text.find(',') != kNowhere) {
        return false;
    }
    const auto startsNumber = [](char before, char c) { return isDigit(c) && (isSpace(before) || before == '('); };
    const std::string plain = withPlainSymbols(text);
    return !plain.empty() && std::string_view("0123456789+-.([{<").find(plain.front()) == kNowhere &&
           std::ranges::adjacent_find(plain, startsNumber) == plain.end();
}

bool dropName(PlainText& plain) {
    const std::string_view start = plain.rest().substr(0, kLongestIntroduction);
    const std::size_t sign = std::min(start.find_first_of("=:"), start.find("<-"));
    const std::string_view name = trim(start.substr(0, sign));
    const bool opensBracket = sign != kNowhere && start[sign] == '<' && name.starts_with('\\');
    if (sign == kNowhere || opensBracket || standsForMissingValue(start) || !isLabel(name)) {
        return false;
    }
    const std::string_view last = name.substr(name.find_last_of("\n$") + 1);
    // The u of \vec{u}.
    const std::string bare = withPlainSymbols(last.substr(last.rfind('{') + 1, last.find('}') - last.rfind('{') - 1));
    if (isVectorName(bare)) {
        plain.setName(bare);
    } else {
        plain.note(fmt::format("named {}", quote(last)));
    }
    const std::string_view assignment = start.substr(sign, 2);
    plain.drop(sign + (assignment == "<-" || assignment == ":=" ? 2 : 1));
    return true;
}

/// "1×3" or "3×1", as MATLAB's Live Editor heads a vector.
bool isBareSize(std::string_view line) {
    const std::size_t sign = line.find("×");
    if (sign == kNowhere) {
        return false;
    }
    const auto rows = parseInteger<std::size_t>(line.substr(0, sign));
    const auto columns = parseInteger<std::size_t>(line.substr(sign + std::string_view("×").size()));
    return rows && columns && (*rows == 1 || *columns == 1);
}

/// The Live Editor's scale is 10³ ×, which can be copied as "103 ×".
bool startsWithFlattenedPower(std::string_view text) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    return line.starts_with("10") && line.ends_with("×") && isDigit(line[2]);
}

bool dropSizeLine(PlainText& plain, bool named) {
    const std::string_view start = plain.rest().substr(0, kLongestIntroduction);
    const std::string_view line = start.substr(0, start.find('\n'));
    const bool isSize = trim(line).ends_with("row vector") || trim(line).ends_with("column vector") ||
                        line.find("-element ") != kNowhere ||
                        (named && line.size() < start.size() && isBareSize(trim(line)));
    if (isSize) {
        plain.drop(line.size());
    }
    return isSize;
}

void dropHeading(PlainText& plain) {
    const std::string_view start = plain.rest().substr(0, kLongestIntroduction);
    const std::size_t end = start.find_first_of("\t\n");
    const std::string_view cell = trim(start.substr(0, end));
    const std::string word = lowercase(withPlainSymbols(cell));
    const bool isUnitVectorSum = word.find_first_not_of("ijk0123456789+-*/. ") == kNowhere;
    if (end == kNowhere || !isLabel(cell) || isUnitVectorSum || standsForMissingValue(cell) || word == "pi" ||
        word == "e" || std::ranges::none_of(word, isLetter) || word.find_first_of("\\$#[") != kNowhere) {
        return;
    }
    plain.note(fmt::format("heading {} left out", quote(cell)));
    plain.drop(end);
}

/// "float" from "np.float64", "vector" from "Vector3f".
std::string familyOf(std::string_view name) {
    name.remove_prefix(name.rfind('.') + 1);
    return lowercase(name.substr(0, name.find_first_of("0123456789_")));
}

/// The length of a keyword's value, which ends at a comma or bracket that it did not open.
std::size_t keywordValueLength(std::string_view text) {
    std::size_t length = 0;
    for (int depth = 0; length < text.size(); ++length) {
        const char c = text[length];
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        if (depth < 0 || (depth == 0 && c == ',')) {
            break;
        }
    }
    return length;
}

/// Rewrites np.float64(2.5), Decimal('2.5') or Fraction(5, 2) as the number alone.
bool rewriteScalar(PlainText& plain, std::string_view name, bool isQuotient) {
    const std::string_view call = plain.rest().substr(name.size() + 1);
    const std::size_t close = call.find_first_of("()[");
    if (close == kNowhere || call[close] != ')') {
        return false;
    }
    std::string number(call.substr(0, close));
    std::erase_if(number, [](char c) { return c == '\'' || c == '"'; });
    if (isQuotient) {
        std::ranges::replace(number, ',', '/');
        std::erase(number, ' ');
    }
    // The space keeps a comma before the call from being taken for a decimal comma.
    plain.replace(name.size() + close + 2, plain.text().ends_with(',') ? " " + number : number);
    return true;
}

bool rewriteCall(PlainText& plain, std::string_view name) {
    const std::string family = familyOf(name);
    const bool isQuotient = isOneOf(family, kQuotientTypes);
    const bool isScalar = isQuotient || isOneOf(family, kScalarTypes);
    if (!isScalar && !isOneOf(family, kContainers)) {
        return false;
    }
    const bool isNumPy = family == "array" || name.starts_with("np.") || name.starts_with("numpy.");
    plain.note(isNumPy ? "NumPy" : family + "(…)");
    if (!isScalar || !rewriteScalar(plain, name, isQuotient)) {
        plain.drop(name.size());
    }
    return true;
}

/// "Columns 1 through 7", "Columns 8 and 9:", "Column 10"
bool dropColumnsHeading(PlainText& plain, std::string_view word) {
    std::string_view rest = plain.rest().substr(word.size());
    const auto skipNumberAfter = [&rest](std::string_view lead) {
        const bool found = rest.starts_with(lead) && rest.size() > lead.size() && isDigit(rest[lead.size()]);
        if (found) {
            rest.remove_prefix(std::min(rest.find_first_not_of("0123456789:", lead.size()), rest.size()));
        }
        return found;
    };
    if (!skipNumberAfter(" ") || (word == "Columns" && !skipNumberAfter(" through ") && !skipNumberAfter(" and "))) {
        return false;
    }
    plain.note("MATLAB");
    plain.retract(" \n\r");
    plain.replace(plain.rest().size() - rest.size() + leadingBlanks(rest), " ");
    return true;
}

} // namespace

Result<void> dropIntroduction(PlainText& plain) {
    plain.drop(leadingBlanks(plain.rest()));
    if (plain.rest().starts_with("\\(") || plain.rest().starts_with("\\[")) {
        plain.drop(2);
    }
    const bool named = dropName(plain);
    plain.drop(leadingBlanks(plain.rest()));
    if (!dropSizeLine(plain, named) && !named) {
        dropHeading(plain);
    }
    plain.drop(leadingBlanks(plain.rest()));
    if (startsWithFlattenedPower(plain.rest().substr(0, kLongestIntroduction))) {
        return plain.refuseHere("this scale looks like a power of ten that lost its superscript; write it as 1e3 *");
    }
    return {};
}

bool dropClosingPrompt(PlainText& plain) {
    const std::string_view rest = trim(plain.rest());
    const bool found = plain.text().ends_with('\n') && (rest == ">>" || rest == ">>>");
    if (found) {
        plain.drop(plain.rest().size());
    }
    return found;
}

void rewriteWord(PlainText& plain) {
    const std::string_view rest = plain.rest();
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '.'; };
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, inName));
    const std::string_view after = rest.substr(name.size());
    if (after.starts_with('(') && rewriteCall(plain, name)) {
        return;
    }
    // The suffixes of R's integers and C's floats.
    if ((name == "L" || name == "f") && !plain.text().empty() && isDigit(plain.text().back()) &&
        plain.text().substr(0, kLongestIntroduction).find_first_of("({") != kNowhere) {
        plain.replace(1, " ");
    } else if (after.starts_with('=') && isOneOf(name, kKeywords)) {
        plain.retract(", \n\r");
        plain.drop(name.size() + keywordValueLength(after));
    } else if ((name != "Columns" && name != "Column") || !dropColumnsHeading(plain, name)) {
        plain.keep(name.size());
    }
}

bool dropLineIndex(PlainText& plain) {
    const std::string_view rest = plain.rest();
    const std::size_t close = rest.find_first_not_of("0123456789,", 1);
    if (close == kNowhere || close == 1 || rest[close] != ']' || close + 1 == rest.size() ||
        !isSpace(rest[close + 1])) {
        return false;
    }
    const std::string_view index = rest.substr(1, close - 1);
    const std::string_view next = trim(rest.substr(close + 1)).substr(0, 1);
    const bool startsEntries = rest[close + 1] == ' ' && !next.empty() && (isDigit(next.front()) || next == "-");
    const bool isFirst =
        (index == ",1" || ((index == "1" || index == "1,") && startsEntries)) && trim(plain.text()).empty();
    if (!isFirst && !plain.hasNote("R")) {
        return false;
    }
    plain.note("R");
    // Only a later row of a matrix stays a line of its own. The others carry one row on.
    if (!index.ends_with(',') || index == "1,") {
        plain.retract(" \n");
    }
    plain.replace(close + 1, "  ");
    return true;
}

} // namespace reckoner::vectors
