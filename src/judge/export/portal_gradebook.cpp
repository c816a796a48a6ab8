#include "judge/export/portal_gradebook.h"

#include "engines/common/markup.h"
#include "engines/common/text.h"
#include "judge/classroom/download/file_names.h"
#include "judge/export/gradebook_csv.h"
#include "judge/export/name_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace reckoner::judge {
namespace {

using SheetKind = PortalSheet::Kind;
using SheetRows = std::set<std::size_t>;

/// Names, numbers and addresses come first in every export, in any language.
constexpr std::size_t kIdentityColumns = 7;

/// The rows that could be a student's, or that are a team's.
struct RowMatch {
    SheetRows rows = {};
    bool isTeam = false;
};

class SheetRoster {
public:
    SheetRoster(const PortalSheet& sheet, std::size_t gradeColumn) : sheet_(sheet) {
        const std::vector<std::string> grades = sheet.gradeColumns();
        const bool isWorksheet = sheet.kind == SheetKind::MoodleWorksheet;
        const std::size_t firstGrade =
            grades.empty() || isWorksheet ? gradeColumn : sheet.findColumn(grades.front()).value_or(0);
        const std::size_t idColumn = sheet.findColumn(isWorksheet ? "Identifier" : "ID").value_or(0);
        for (const std::size_t row : sheet.studentRows()) {
            byId_[std::string(lastNumberIn(sheet.cells.cell(row, idColumn)))].insert(row);
            addNames(row, std::min({kIdentityColumns, gradeColumn, firstGrade}));
            for (std::size_t column = 2; isWorksheet && column < gradeColumn; ++column) {
                byTeam_[runTogether(sheet.cells.cell(row, column))].insert(row);
            }
        }
        byName_.erase("");
        byTeam_.erase("");
    }

    RowMatch find(const Student& student) const {
        // A namesake's number follows their name, and Moodle's grade export has no such numbers.
        const std::string name = replaceAll(student.name, fmt::format(" ({})", student.id), "");
        const std::string together = runTogether(name);
        if (student.id.empty() || sheet_.kind == SheetKind::MoodleGrades) {
            return {rowsAt(byName_, byName_.contains(wordsKey(name)) ? wordsKey(name) : together)};
        }
        // A team's number is not a participant's, though one may have it too.
        const SheetRows numbered = rowsAt(byId_, student.id);
        const bool isTeam = byTeam_.contains(together) &&
                            (numbered.empty() || runTogether(sheet_.cells.cell(*numbered.begin(), 1)) != together);
        return {isTeam ? byTeam_.at(together) : numbered, isTeam};
    }

private:
    using Index = std::map<std::string, SheetRows>;

    static SheetRows rowsAt(const Index& index, const std::string& key) {
        return index.contains(key) ? index.at(key) : SheetRows();
    }

    void addNames(std::size_t row, std::size_t columns) {
        const std::string first = sheet_.cells.cell(row, 0);
        const std::string second = sheet_.cells.cell(row, 1);
        std::vector<std::string> names{first + ' ' + second, second + ' ' + first};
        for (std::size_t column = 0; column < columns; ++column) {
            const std::string cell = sheet_.cells.cell(row, column);
            names.insert(names.end(), {cell, cell.substr(0, cell.find('@'))});
        }
        for (const std::string& name : names) {
            byName_[wordsKey(name)].insert(row);
            byName_[runTogether(name)].insert(row);
        }
    }

    const PortalSheet& sheet_;
    Index byId_;
    Index byName_;
    Index byTeam_;
};

enum class FillNote { Unknown, Unclear, Unjudged, Excused, Late, Capped, Replaced, Absent };

constexpr std::array<std::string_view, 8> kFillNotes{"Not found in that gradebook",
                                                     "Not filled in, since the name is not theirs alone",
                                                     "Not filled in, since a problem was not judged",
                                                     "Not filled in, since they are excused or were not set this work",
                                                     "Late by Moodle, but given no days late here",
                                                     "Held to the maximum, above which Moodle takes no grade",
                                                     "Another grade or comment was replaced",
                                                     "Left as they were, with no work found"};

class SheetFiller {
public:
    SheetFiller(const PortalSheet& sheet, const Gradebook& book, const std::string& heading)
        : sheet_(sheet), book_(book), cells_(sheet.cells), decimalMark_(1, sheet.decimalMark()),
          column_(sheet.findColumn(heading).value_or(sheet.cells.width(sheet.header))) {
        if (sheet.findColumn(heading)) {
            findScale();
        } else {
            addColumn(heading);
        }
    }

    FilledGradebook fill() && {
        const SheetRoster roster(sheet_, column_);
        std::vector<RowMatch> matches;
        std::map<std::size_t, int> claims;
        for (std::size_t student = 0; student < book_.size(); ++student) {
            const RowMatch& match = matches.emplace_back(roster.find(book_.student(student)));
            for (const std::size_t row : match.rows) {
                claims[row] += match.isTeam || match.rows.size() == 1 ? 1 : 0;
            }
        }
        for (std::size_t student = 0; student < book_.size(); ++student) {
            const auto& [rows, isTeam] = matches[student];
            const bool isShared = std::ranges::any_of(rows, [&](std::size_t row) { return claims[row] > 1; });
            if (rows.empty() || isShared || (rows.size() > 1 && !isTeam)) {
                note(rows.empty() ? FillNote::Unknown : FillNote::Unclear, student);
            } else {
                fillRows(student, rows);
            }
        }
        for (const std::size_t row : sheet_.studentRows()) {
            // Canvas has a student of its own for teachers to try things with.
            if (!claims.contains(row) && wordsKey(nameIn(row)) != "student test") {
                notes_[FillNote::Absent].push_back(nameIn(row));
            }
        }
        for (const auto& [kind, names] : notes_) {
            result_.warnings.push_back(
                fmt::format("{}: {}.", kFillNotes.at(static_cast<std::size_t>(kind)), listed(names)));
        }
        result_.csv = cells_.text();
        return std::move(result_);
    }

private:
    std::string numberText(double points) const { return replaceAll(pointsText(points), ".", decimalMark_); }

    /// The given name first, so that a list of them can be read.
    std::string nameIn(std::size_t row) const {
        const std::string first = cells_.cell(row, 0);
        if (sheet_.kind == SheetKind::MoodleWorksheet) {
            const std::string rest = sheet_.findColumn("Last name") == 2U ? ' ' + cells_.cell(row, 2) : "";
            return sheet_.findColumn("Status") == 1U ? first : cells_.cell(row, 1) + rest;
        }
        const std::size_t comma = first.find(", ");
        if (comma != std::string::npos) {
            return first.substr(comma + 2) + ' ' + first.substr(0, comma);
        }
        return sheet_.findColumn("Student") ? first : first + ' ' + cells_.cell(row, 1);
    }

    void note(FillNote kind, std::size_t student) {
        if (auto& names = notes_[kind]; names.empty() || names.back() != book_.shownName(student)) {
            names.push_back(book_.shownName(student));
        }
    }

    void findScale() {
        const double full = book_.assignment.fullMarks();
        maximum_ = sheet_.maximumOf(column_);
        if (!maximum_) {
            result_.warnings.push_back(fmt::format(
                "The file does not say what the column is out of. The totals are out of {}.", pointsText(full)));
        } else if (full > 0 && *maximum_ != toHundredths(full) &&
                   *maximum_ != toHundredths(full + book_.assignment.extraCredit())) {
            scale_ = *maximum_ / full;
            result_.warnings.push_back(
                fmt::format("The column is out of {} and the assignment out of {}, so the totals were scaled.",
                            pointsText(maximum_), pointsText(full)));
        }
    }

    void addColumn(const std::string& heading) {
        for (std::size_t row = sheet_.header; row < cells_.rowCount(); ++row) {
            if (cells_.width(row) > 1 && cells_.width(row) <= column_) {
                cells_.set(row, column_, row == sheet_.header ? heading : "");
            }
        }
        if (const auto row = sheet_.pointsPossibleRow()) {
            cells_.set(*row, column_, numberText(book_.assignment.fullMarks()));
        }
    }

    void fillRows(std::size_t student, const SheetRows& rows) {
        const auto total = book_.total(student);
        if (!total) {
            note(FillNote::Unjudged, student);
            return;
        }
        double points = toHundredths(*total * scale_);
        if (sheet_.kind == SheetKind::MoodleWorksheet && maximum_ && points > *maximum_) {
            note(FillNote::Capped, student);
            points = *maximum_;
        }
        bool isFilled = false;
        for (const std::size_t row : rows) {
            // Canvas would take a number as the end of the excuse.
            if (const std::string old = lowercase(cells_.cell(row, column_)); old == "ex" || old == "n/a") {
                note(FillNote::Excused, student);
            } else {
                fillRow(student, row, points);
                isFilled = true;
            }
        }
        result_.filled += isFilled ? 1 : 0;
    }

    void fillRow(std::size_t student, std::size_t row, double points) {
        if (const std::string old = cells_.cell(row, column_);
            !old.empty() && old != "-" && numberInCell(old) != points) {
            note(FillNote::Replaced, student);
        }
        cells_.set(row, column_, numberText(points));
        // Moodle reads a comment as HTML.
        const std::string comment = replaceAll(escapeXml(commentsFor(book_, student)), "\n", "<br>");
        if (const auto column = sheet_.commentsColumn(); column && !comment.empty()) {
            if (const std::string old = cells_.cell(row, *column); !old.empty() && old != comment) {
                note(FillNote::Replaced, student);
            }
            cells_.set(row, *column, comment);
        }
        const auto status = sheet_.findColumn("Status");
        if (status && cells_.cell(row, *status).find(" late") != std::string::npos && book_.lateDays(student) == 0 &&
            book_.assignment.late.shareKept(kMostLateDays) < 1) {
            note(FillNote::Late, student);
        }
    }

    const PortalSheet& sheet_;
    const Gradebook& book_;
    CsvSheet cells_;
    std::string decimalMark_;
    std::size_t column_;
    std::optional<double> maximum_;
    double scale_ = 1;
    std::map<FillNote, std::vector<std::string>> notes_;
    FilledGradebook result_;
};

} // namespace

FilledGradebook fillGradebook(const PortalSheet& sheet, const Gradebook& book, const std::string& heading) {
    return SheetFiller(sheet, book, heading).fill();
}

} // namespace reckoner::judge
