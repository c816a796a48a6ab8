#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::judge {

/// Without spaces, tabs and carriage returns at the ends of lines, and without newlines at the end.
std::string withoutTrailingSpace(std::string_view text);

bool sameOutput(std::string_view expected, std::string_view actual, bool strict);

enum class CompareBy { Bytes, Lines, Words, Numbers };

/// What an exercise takes for the same output.
struct Comparison {
    CompareBy by = CompareBy::Lines;
    double tolerance = 0; ///< Absolute, for numbers.

    /// Nothing if the outputs agree. Otherwise a sentence on where they part, which is empty if their lines show it.
    std::optional<std::string> difference(std::string_view expected, std::string_view actual, bool strict) const;
};

/// A remark on outputs that differ only in form (case, spacing, missing or extra text), or an empty string.
std::string formatHint(std::string_view expected, std::string_view actual);

/// One line that is safe on a terminal and hides nothing: control characters, odd spaces, trailing spaces and bytes
/// that are not UTF-8 are spelt out.
std::string visibleLine(std::string_view line);

/// Valid UTF-8 without terminal controls, cut to about `mostBytes`. Lines and tabs are kept.
std::string visibleText(std::string_view text, std::size_t mostBytes = std::string_view::npos);

/// An input with its long lines, and its lines after the first dozen, cut short.
std::string abridged(std::string_view input);

/// A line of both outputs, ready to be shown.
struct ComparedLine {
    std::string expected;
    std::string actual;
    bool differs = false;
};

/// The lines around the first difference, or none if there is none. Long lines are cut to about `width` characters
/// around theirs.
std::vector<ComparedLine> compareLines(std::string_view expected, std::string_view actual, bool strict,
                                       std::size_t width);

} // namespace reckoner::judge
