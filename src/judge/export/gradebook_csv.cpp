#include "judge/export/gradebook_csv.h"

#include "engines/common/markup.h"
#include "engines/common/text.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

using CsvCells = std::vector<std::string>;

std::string gradebookLine(CsvCells cells) {
    std::ranges::transform(cells, cells.begin(), csvField);
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

std::string exerciseCsv(const Gradebook& book) {
    const CsvCells groups = book.assignment.problems.front().groupNames();
    std::string csv = fmt::format("submission,verdict,score,{},note\r\n", fmt::join(groups, ","));
    for (std::size_t row = 0; row < book.size(); ++row) {
        const Attempt& attempt = book.attempt({row, 0});
        CsvCells cells{book.shownName(row), std::string(attempt.verdict()), pointsText(book.total(row))};
        for (const std::string& name : groups) {
            const GroupResult* group = attempt.report.find(name);
            cells.emplace_back(group == nullptr ? "" : (group->status == GroupStatus::Passed ? "1" : "0"));
        }
        const std::string comment = commentsFor(book, row);
        cells.push_back(comment.empty() ? attempt.fault() : comment);
        csv += gradebookLine(cells);
    }
    return csv;
}

std::string notesOn(const Gradebook& book, std::size_t row) {
    CsvCells notes;
    for (std::size_t problem = 0; problem < book.assignment.problems.size(); ++problem) {
        const Attempt& attempt = book.attempt({row, problem});
        if (!attempt.isAccepted() || !attempt.note.empty()) {
            const std::string note =
                fmt::format("{}: {}. {}", book.assignment.problems[problem].file, attempt.verdict(), attempt.note);
            notes.push_back(visibleLine(trim(note)));
        }
    }
    return fmt::format("{}", fmt::join(notes, " "));
}

std::string assignmentCsv(const Gradebook& book) {
    CsvCells header = book.assignment.fileNames();
    header.insert(header.begin(), {"student", "id"});
    header.insert(header.end(), {"late_days", "total", "similar", "notes", "comments"});
    std::string csv = gradebookLine(header);
    for (std::size_t row = 0; row < book.size(); ++row) {
        CsvCells cells{book.shownName(row), visibleLine(book.student(row).id)};
        for (std::size_t problem = 0; problem < book.assignment.problems.size(); ++problem) {
            cells.push_back(pointsText(book.points({row, problem})));
        }
        cells.insert(cells.end(), {std::to_string(book.lateDays(row)), pointsText(book.total(row)),
                                   visibleLine(fmt::format("{}", fmt::join(book.similarTo(row), "; "))),
                                   notesOn(book, row), commentsFor(book, row)});
        csv += gradebookLine(cells);
    }
    return csv;
}

} // namespace

std::string gradebookCsv(const Gradebook& book) {
    return book.assignment.isOneExercise() ? exerciseCsv(book) : assignmentCsv(book);
}

std::string commentsFor(const Gradebook& book, std::size_t row) {
    const std::vector<Problem>& problems = book.assignment.problems;
    CsvCells comments;
    for (std::size_t problem = 0; problem < problems.size(); ++problem) {
        if (const std::string comment(trim(book.mark({row, problem}).comment)); !comment.empty()) {
            comments.push_back(problems.size() > 1 ? problems[problem].file + ": " + comment : comment);
        }
    }
    return fmt::format("{}", fmt::join(comments, "\n"));
}

} // namespace reckoner::judge
