#include "cli/judge/class_output.h"

#include "cli/judge/report_json.h"
#include "engines/common/text.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace reckoner::cli {
namespace {

using judge::Attempt;
using judge::Gradebook;

/// The first column of a table, padded: its heading, and then the students.
std::vector<std::string> nameColumn(const Gradebook& book, const std::string& heading) {
    std::vector<std::string> cells{heading};
    for (std::size_t row = 0; row < book.size(); ++row) {
        cells.push_back(book.shownName(row));
    }
    const std::size_t width = characterCount(std::ranges::max(cells, {}, characterCount));
    for (std::string& cell : cells) {
        cell.append(width - characterCount(cell), ' ');
    }
    return cells;
}

std::string exerciseTable(const Gradebook& book) {
    const auto names = nameColumn(book, "Submission");
    std::string text = names.front() + "  Verdict        Score  Groups failed\n";
    for (std::size_t row = 0; row < book.size(); ++row) {
        const Attempt& attempt = book.attempt({row, 0});
        const auto failed = attempt.report.failedGroups();
        const std::string line =
            fmt::format("{}  {:<13}  {:>5}  {}", names[row + 1], attempt.verdict(), judge::pointsText(book.total(row)),
                        failed.empty() ? attempt.fault() : listed(failed));
        text += judge::withoutTrailingSpace(line) + "\n";
    }
    return text;
}

std::string assignmentTable(const Gradebook& book) {
    constexpr std::size_t kPointsWidth = 10;
    const std::vector<judge::Problem>& problems = book.assignment.problems;
    const auto names = nameColumn(book, "Student");
    std::string text = names.front();
    for (const judge::Problem& problem : problems) {
        text += fmt::format("  {:>{}}", problem.file, kPointsWidth);
    }
    text += "  Late   Total\n";
    for (std::size_t row = 0; row < book.size(); ++row) {
        std::string line = names[row + 1];
        for (std::size_t problem = 0; problem < problems.size(); ++problem) {
            const Attempt& attempt = book.attempt({row, problem});
            line += fmt::format("  {:>{}}",
                                attempt.state == Attempt::State::Judged ? judge::pointsText(book.points({row, problem}))
                                                                        : std::string(attempt.verdict()),
                                std::max(kPointsWidth, problems[problem].file.size()));
        }
        const int late = book.lateDays(row);
        line += fmt::format("  {:>4}  {:>6}", late > 0 ? std::to_string(late) : "", judge::pointsText(book.total(row)));
        text += judge::withoutTrailingSpace(line) + "\n";
    }
    return text;
}

std::string titled(std::string_view title, const std::string& lines) {
    return lines.empty() ? "" : fmt::format("\n{}\n{}", title, lines);
}

std::string failingAlikeLines(const Gradebook& book) {
    std::string lines;
    for (const judge::FailureGroup& group : book.failureGroups()) {
        std::vector<std::string> names;
        for (const std::size_t row : group.rows) {
            names.push_back(book.shownName(row));
        }
        lines += fmt::format("  {}: {}\n    {}\n", book.assignment.problems[group.problem].file, listed(names),
                             book.attempt({group.rows.front(), group.problem}).fault());
    }
    return lines;
}

/// Each student is named once for a problem, with the first who is like them.
std::string similarLines(const Gradebook& book) {
    std::string lines;
    for (std::size_t problem = 0; problem < book.assignment.problems.size(); ++problem) {
        std::set<std::size_t> named;
        for (std::size_t row = 0; row < book.size(); ++row) {
            std::vector<std::string> names{book.shownName(row)};
            for (const judge::Likeness& likeness : book.attempt({row, problem}).alike) {
                if (likeness.other > row && named.insert(likeness.other).second) {
                    names.push_back(book.shownName(likeness.other));
                }
            }
            lines += names.size() > 1
                         ? fmt::format("  {}: {}\n", book.assignment.problems[problem].label(), listed(names))
                         : "";
        }
    }
    return lines;
}

std::string noteLines(const Gradebook& book) {
    std::string lines;
    for (std::size_t row = 0; row < book.size(); ++row) {
        for (std::size_t problem = 0; problem < book.assignment.problems.size(); ++problem) {
            if (const std::string& note = book.attempt({row, problem}).note; !note.empty()) {
                lines += fmt::format("  {}, {}: {}\n", book.shownName(row), book.assignment.problems[problem].file,
                                     judge::visibleLine(note));
            }
        }
    }
    return lines;
}

nlohmann::ordered_json pointsJson(std::optional<double> points) {
    return points ? nlohmann::ordered_json(*points) : nlohmann::ordered_json();
}

} // namespace

std::string gradebookText(const Gradebook& book) {
    if (book.assignment.isOneExercise()) {
        return exerciseTable(book) + titled("Similar code, worth a look:", similarLines(book));
    }
    return assignmentTable(book) + titled("Failing alike:", failingAlikeLines(book)) +
           titled("Similar code, worth a look:", similarLines(book)) + titled("Notes:", noteLines(book));
}

std::string studentJson(const Gradebook& book, std::size_t row) {
    using Object = nlohmann::ordered_json;
    Object json{{"student", book.student(row).name}, {"id", book.student(row).id}, {"problems", Object::array()}};
    for (std::size_t index = 0; index < book.assignment.problems.size(); ++index) {
        const judge::Problem& problem = book.assignment.problems[index];
        const Attempt& attempt = book.attempt({row, index});
        Object entry{{"file", problem.label()},
                     {"verdict", attempt.verdict()},
                     {"points", pointsJson(book.points({row, index}))},
                     {"out_of", problem.points},
                     {"extra", problem.extra}};
        if (!attempt.note.empty()) {
            entry["note"] = attempt.note;
        }
        if (attempt.state == Attempt::State::Judged) {
            entry.update(reportJson(attempt.report));
        }
        json["problems"].push_back(std::move(entry));
    }
    json["late_days"] = book.lateDays(row);
    json["total"] = pointsJson(book.total(row));
    json["similar"] = book.similarTo(row);
    return json.dump(-1, ' ', false, Object::error_handler_t::replace);
}

} // namespace reckoner::cli
