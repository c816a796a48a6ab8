#include "engines/vectors/reading/paste/simplify.h"

#include "engines/common/text.h"
#include "engines/vectors/limits.h"
#include "engines/vectors/reading/numbers/digits.h"
#include "engines/vectors/reading/numbers/symbols.h"
#include "engines/vectors/reading/paste/latex.h"
#include "engines/vectors/reading/paste/program_output.h"

#include <algorithm>
#include <array>

namespace reckoner::vectors {
namespace {

constexpr auto kNeedsNoRewriting = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view("0123456789 \t\n,;+-.()")) {
        table.at(static_cast<unsigned char>(c)) = true;
    }
    return table;
}();

bool followsDigit(const PlainText& plain) {
    return !plain.text().empty() && isDigit(plain.text().back());
}

/// Spreadsheets group thousands with a no-break space. Where cells are not told apart by spaces, it is taken for that.
void rewriteSymbol(PlainText& plain, bool hasCells) {
    const std::optional<Symbol> symbol = leadingSymbol(plain.rest());
    if (!symbol) {
        plain.keep(1);
        return;
    }
    const std::size_t length = symbol->length;
    if (symbol->plain == " " && hasCells && followsDigit(plain) && leadingDigits(plain.rest().substr(length)) == 3) {
        plain.note("spaces group thousands");
        plain.replace(length, "'");
    } else {
        plain.replace(length, symbol->plain);
    }
}

/// Quotes around cells, and MATLAB's transpose, are dropped. An apostrophe between digits groups thousands.
void rewriteQuote(PlainText& plain) {
    const std::string_view rest = plain.rest();
    if (rest.starts_with("\",\"") || rest.starts_with("','")) {
        plain.replace(3, "\t");
    } else if (rest.starts_with('\'') && followsDigit(plain) && rest.size() > 1 && isDigit(rest[1])) {
        plain.keep(1);
    } else {
        plain.replace(1, " ");
    }
}

/// Closes up "1 / 2" and "2.5 * 10^3", so that each is one word.
void closeUpOperators(PlainText& plain) {
    const std::string_view next = trim(plain.rest());
    if (plain.text().ends_with('/') ||
        (plain.text().ends_with('*') &&
         (next.starts_with("10^") || withPlainSymbols(next.substr(0, 5)).starts_with("10^")))) {
        const std::string sign(1, plain.text().back());
        plain.retract(sign);
        plain.retract(" ");
        plain.replace(std::min(plain.rest().find_first_not_of(' '), plain.rest().size()), sign);
    }
}

void rewritePunctuation(PlainText& plain) {
    const std::string_view rest = plain.rest();
    if (rest.starts_with("{,}")) {
        plain.replace(3, ",");
    } else if (rest.starts_with('\r')) {
        plain.replace(1, rest.starts_with("\r\n") ? "" : "\n");
    } else if (rest.starts_with('~')) {
        plain.replace(1, " ");
    } else if (!rest.starts_with('[') || !dropLineIndex(plain)) {
        plain.keep(1);
    }
}

/// NumPy's .T and MATLAB's .' after the closing bracket.
bool dropTranspose(PlainText& plain) {
    const bool found = (plain.text().ends_with(").") || plain.text().ends_with("].")) &&
                       (plain.rest().starts_with('T') || plain.rest().starts_with('\''));
    if (found) {
        plain.retract(".");
        plain.drop(1);
    }
    return found;
}

Result<void> rewriteNext(PlainText& plain, bool hasCells) {
    const char next = plain.rest().front();
    if (next == '\\') {
        return rewriteLatexCommand(plain);
    }
    if (dropTranspose(plain) || (next == '>' && dropClosingPrompt(plain))) {
        return {};
    }
    if (next == '^') {
        return rewriteSuperscript(plain);
    }
    if (const std::size_t sign = leadingCurrencySign(plain.rest()); sign > 0) {
        // Dollars may also enclose LaTeX. Either way they must not join two numbers, nor part one from its minus.
        plain.replace(sign, plain.text().ends_with('-') ? "" : " ");
    } else if (next == '"' || next == '\'') {
        rewriteQuote(plain);
    } else if (isLetter(next)) {
        rewriteWord(plain);
    } else if (!isAscii(next)) {
        rewriteSymbol(plain, hasCells);
    } else {
        rewritePunctuation(plain);
    }
    return {};
}

} // namespace

Result<void> simplify(PlainText& plain) {
    if (Result<void> introduced = dropIntroduction(plain); !introduced) {
        return introduced;
    }
    const bool hasCells =
        std::ranges::any_of(trim(plain.rest()), [](char c) { return c == '\t' || c == '\n' || c == ';'; });
    const auto isOrdinary = [](char c) { return kNeedsNoRewriting[static_cast<unsigned char>(c)]; };
    while (true) {
        const std::string_view rest = plain.rest();
        plain.keep(static_cast<std::size_t>(std::ranges::find_if_not(rest, isOrdinary) - rest.begin()));
        if (plain.rest().empty()) {
            return {};
        }
        if (plain.stopRequested()) {
            return stopped();
        }
        if (Result<void> step = rewriteNext(plain, hasCells); !step) {
            return step;
        }
        closeUpOperators(plain);
    }
}

} // namespace reckoner::vectors
