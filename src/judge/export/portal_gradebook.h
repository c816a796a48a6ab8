#pragma once

#include "judge/classroom/gradebook.h"
#include "judge/export/csv_sheet.h"

namespace reckoner::judge {

inline constexpr std::size_t kMaxPortalGradebookBytes = std::size_t{16} << 20;

struct FilledGradebook {
    std::string csv;
    std::size_t filled = 0; ///< How many students got their total.
    std::vector<std::string> warnings = {};
};

/// The gradebook that Canvas exports, or Moodle's grade export or grading worksheet.
class PortalGradebook {
public:
    /// `text` is decoded.
    static Result<PortalGradebook> read(std::string_view text);

    /// The headings of the columns that can take grades.
    std::vector<std::string> gradeColumns() const;
    /// The one of those that is meant for an assignment of this title, if that is sure.
    std::optional<std::string> columnFor(std::string_view title) const;

    /// The file with the totals in the column of this heading, which is added if there is none. All else stays as it
    /// was, and so does the cell of a student who has no total or cannot be told from another.
    FilledGradebook fill(const Gradebook& book, const std::string& heading) const;

private:
    enum class Kind { Canvas, MoodleGrades, MoodleWorksheet };

    PortalGradebook(CsvSheet sheet, std::size_t header, Kind kind)
        : sheet_(std::move(sheet)), header_(header), kind_(kind) {}

    std::optional<std::size_t> findColumn(std::string_view heading) const;
    std::optional<std::size_t> pointsPossibleRow() const;
    /// What the column is marked out of, where the file says.
    std::optional<double> maximumOf(std::size_t column) const;
    /// For each student, the rows that could be theirs.
    std::vector<std::set<std::size_t>> rowsOf(const Gradebook& book, std::size_t gradeColumn) const;
    std::size_t addColumn(CsvSheet& sheet, const std::string& heading, const std::string& outOf) const;
    std::string numberText(double points) const;

    CsvSheet sheet_;
    std::size_t header_;
    Kind kind_;
};

} // namespace reckoner::judge
