#include "judge/export/portal_sheet.h"

#include "engines/common/text.h"
#include "judge/classroom/download/file_names.h"
#include "judge/export/name_keys.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace reckoner::judge {
namespace {

constexpr std::size_t kMostRowsAboveHeader = 10;
constexpr double kMostCellPoints = 1'000'000;

/// `Week 4` for `Week 4 (1234)` and `Assignment: Week 4 (Real)`.
std::array<std::string_view, 2> titlesIn(std::string_view heading) {
    heading = heading.ends_with(')') ? heading.substr(0, heading.rfind('(')) : heading;
    return {heading, heading.substr(heading.find(':') + 1)};
}

/// Moodle's word for a participant, in any language, and then their number.
bool isParticipant(std::string_view text) {
    const std::size_t digits = lastNumberIn(text).size();
    return digits > 0 && digits < text.size() && std::ranges::none_of(text.substr(0, text.size() - digits), isDigit);
}

/// `Week 4 (1234)`, but not `Current Score (Fall 2026)`.
bool isCanvasItem(std::string_view heading) {
    const std::string number(heading.ends_with(')') ? lastNumberIn(heading.substr(0, heading.size() - 1)) : "");
    return !number.empty() && heading.ends_with('(' + number + ')');
}

bool isMoodleItem(const std::string& heading) {
    const bool isDerived =
        heading.ends_with("(Feedback)") || heading.ends_with("(Percentage)") || heading.ends_with("(Letter)");
    return !isDerived && (heading.find(':') != std::string::npos ||
                          (heading.ends_with(')') && !lowercase(heading).starts_with("course total")));
}

/// A worksheet's maximum, in any language, is its last column with one number for everyone. The grade is before it.
std::optional<std::size_t> maximumColumn(const PortalSheet& sheet) {
    const std::vector<std::size_t> rows = sheet.studentRows();
    std::optional<std::size_t> found = sheet.findColumn("Maximum grade");
    for (std::size_t column = sheet.cells.width(sheet.header) - 1; !found && !rows.empty() && column > 2; --column) {
        const std::string first = sheet.cells.cell(rows.front(), column);
        if (numberInCell(first) &&
            std::ranges::all_of(rows, [&](std::size_t row) { return sheet.cells.cell(row, column) == first; })) {
            found = column;
        }
    }
    return found;
}

PortalSheet::Kind kindOfSheet(const PortalSheet& sheet) {
    if (sheet.findColumn("ID") && (sheet.findColumn("Student") || sheet.findColumn("LastName"))) {
        return PortalSheet::Kind::Canvas;
    }
    const std::vector<std::size_t> rows = sheet.studentRows();
    const bool hasParticipants = !rows.empty() && std::ranges::all_of(rows, [&](std::size_t row) {
        return isParticipant(sheet.cells.cell(row, 0));
    });
    const bool isWorksheet =
        sheet.findColumn("Identifier") || (hasParticipants && (sheet.findColumn("ID") == 0U || maximumColumn(sheet)));
    return isWorksheet ? PortalSheet::Kind::MoodleWorksheet : PortalSheet::Kind::MoodleGrades;
}

/// The scale's words stand in place of the maximum. A worksheet in English may just have had that column cut out.
bool hasScaleOfWords(const PortalSheet& sheet) {
    return sheet.kind == PortalSheet::Kind::MoodleWorksheet &&
           (sheet.findColumn("Scale") || (!sheet.findColumn("Grade") && !maximumColumn(sheet)));
}

} // namespace

Result<PortalSheet> PortalSheet::read(std::string_view text) {
    return CsvSheet::parse(text).and_then([](CsvSheet cells) -> Result<PortalSheet> {
        PortalSheet sheet{std::move(cells)};
        for (; sheet.header < std::min(sheet.cells.rowCount(), kMostRowsAboveHeader); ++sheet.header) {
            if (sheet.cells.cell(sheet.header, 1).empty() || sheet.cells.cell(sheet.header, 2).empty()) {
                continue;
            }
            sheet.kind = kindOfSheet(sheet);
            if (hasScaleOfWords(sheet)) {
                return fail("it gives no maximum grade, so its assignment is not graded with points");
            }
            return sheet;
        }
        return fail("it has no row of headings, as Canvas's and Moodle's CSV exports have");
    });
}

std::vector<std::string> PortalSheet::gradeColumns() const {
    if (kind == Kind::MoodleWorksheet) {
        const auto grade = findColumn("Grade");
        return {cells.cell(header, grade ? *grade : maximumColumn(*this).value() - 1)};
    }
    std::vector<std::string> headings;
    for (std::size_t column = 2; column < cells.width(header); ++column) {
        const std::string heading = cells.cell(header, column);
        if (kind == Kind::Canvas ? isCanvasItem(heading) : isMoodleItem(heading)) {
            headings.push_back(heading);
        }
    }
    return headings;
}

std::optional<std::string> PortalSheet::columnFor(std::string_view title) const {
    std::vector<std::string> headings = gradeColumns();
    if (kind != Kind::MoodleWorksheet) {
        std::erase_if(headings, [&](const std::string& heading) {
            return heading != title && std::ranges::none_of(titlesIn(heading), [&](std::string_view part) {
                       return runTogether(part) == runTogether(title);
                   });
        });
    }
    return headings.size() == 1 ? std::optional(headings.front()) : std::nullopt;
}

std::optional<std::size_t> PortalSheet::findColumn(std::string_view heading) const {
    for (std::size_t column = 0; column < cells.width(header); ++column) {
        if (lowercase(cells.cell(header, column)) == lowercase(heading)) {
            return column;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> PortalSheet::commentsColumn() const {
    for (std::size_t column = 0; column < cells.width(header) && kind == Kind::MoodleWorksheet; ++column) {
        // Many languages keep the English word.
        if (lowercase(cells.cell(header, column)).starts_with("feedback")) {
            return column;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> PortalSheet::pointsPossibleRow() const {
    const std::size_t name = findColumn("Student").value_or(0);
    for (std::size_t row = header + 1; row < cells.rowCount() && kind == Kind::Canvas; ++row) {
        if (lowercase(cells.cell(row, name)) == "points possible") {
            return row;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> PortalSheet::studentRows() const {
    const auto possible = pointsPossibleRow();
    std::vector<std::size_t> rows;
    for (std::size_t row = header + 1; row < cells.rowCount(); ++row) {
        if (row != possible && cells.width(row) > 1 && !(cells.cell(row, 0) + cells.cell(row, 1)).empty()) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::optional<double> PortalSheet::maximumOf(std::size_t column) const {
    std::optional<double> maximum;
    if (const auto row = pointsPossibleRow()) {
        maximum = numberInCell(cells.cell(*row, column));
    } else if (const auto rows = studentRows(); kind == Kind::MoodleWorksheet && !rows.empty()) {
        maximum = numberInCell(cells.cell(rows.front(), maximumColumn(*this).value_or(column + 1)));
    }
    return maximum.value_or(0) > 0 ? maximum : std::nullopt;
}

char PortalSheet::decimalMark() const {
    for (std::size_t row = header + 1; row < cells.rowCount(); ++row) {
        for (std::size_t column = cells.width(row); column-- > 0;) {
            const std::string cell = cells.cell(row, column);
            if (const std::size_t mark = cell.find_last_of(".,"); mark != std::string::npos && numberInCell(cell)) {
                return cell[mark];
            }
        }
    }
    return cells.separator() == ';' ? ',' : '.';
}

std::optional<double> numberInCell(std::string_view cell) {
    // Of two marks, the first parts the thousands.
    const std::size_t last = cell.find_last_of(".,");
    const bool hasComma = last != std::string_view::npos && cell[last] == ',';
    const std::string text = replaceAll(replaceAll(cell, hasComma ? "." : ",", ""), ",", ".");
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && value >= 0 && value <= kMostCellPoints
               ? std::optional(value)
               : std::nullopt;
}

} // namespace reckoner::judge
