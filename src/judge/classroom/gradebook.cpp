#include "judge/classroom/gradebook.h"

#include "engines/common/encoding.h"
#include "engines/common/text.h"
#include "judge/classroom/code/digest.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace reckoner::judge {
namespace {

std::string marksKey(const Student& student) {
    return student.id.empty() ? visibleLine(student.name) : '/' + validUtf8(student.id);
}

const Mark* storedMark(const Gradebook& book, Cell cell) {
    const auto student = book.marks.find(marksKey(book.student(cell.row)));
    if (student == book.marks.end()) {
        return nullptr;
    }
    const auto mark = student->second.byProblem.find(book.assignment.problems[cell.problem].label());
    return mark == student->second.byProblem.end() ? nullptr : &mark->second;
}

/// The same for attempts that one comment can serve, and empty for one that does not fail. A tested hint names the
/// mistake; without one, the programs must first go wrong on the same test of each group, and in the same words.
std::string failureKey(const Attempt& attempt) {
    if (attempt.state != Attempt::State::Judged) {
        return {};
    }
    const Report& report = attempt.report;
    const GroupResult* group = report.firstFailed();
    if (group == nullptr) {
        // Without the place of a compiler's error.
        const std::string fault = attempt.fault();
        const std::size_t error = report.compiled ? std::string::npos : fault.find(": ");
        return error == std::string::npos ? fault : fault.substr(error);
    }
    const Failure& failure = *group->failure;
    if (failure.isHintTested || failure.isOfSize) {
        return fmt::format("{}\n{}", attempt.verdict(), failure.hint);
    }
    std::string key(attempt.verdict());
    for (const GroupResult& result : report.groups) {
        if (!result.countsAsFailed()) {
            continue;
        }
        key += fmt::format("\n{} {}", result.name, result.passed);
        // How far shrinking gets depends on the clock, and a dialogue's wording is each student's own.
        if (const Mismatch& mismatch = result.failure->mismatch; !result.failure->isShrunk) {
            Digest digest;
            digest.add(result.failure->input);
            digest.add(mismatch.dialogue.empty() ? withoutTrailingSpace(mismatch.actual) : mismatch.reason);
            key += digest.text();
        }
    }
    return key;
}

} // namespace

std::string Gradebook::shownName(std::size_t row) const {
    const Student& one = student(row);
    return visibleLine(assignment.isOneExercise() && one.id.empty() ? one.entry : one.name);
}

Mark Gradebook::mark(Cell cell) const {
    const Mark* stored = storedMark(*this, cell);
    Mark found = stored != nullptr && stored->code == attempt(cell).code ? *stored : Mark();
    if (found.points && found.outOf > 0) {
        found.points = toHundredths(*found.points * assignment.problems[cell.problem].points / found.outOf);
    }
    return found;
}

std::optional<Mark> Gradebook::earlierMark(Cell cell) const {
    const Mark* stored = storedMark(*this, cell);
    const bool isEarlier =
        stored != nullptr && stored->code != attempt(cell).code && attempt(cell).state != Attempt::State::Waiting;
    return isEarlier ? std::optional(*stored) : std::nullopt;
}

void Gradebook::setMark(Cell cell, std::optional<double> points, std::string comment) {
    auto& byProblem = marks[marksKey(student(cell.row))].byProblem;
    const std::string label = assignment.problems[cell.problem].label();
    if (points || !comment.empty()) {
        byProblem[label] = {points, std::move(comment), attempt(cell).code, assignment.problems[cell.problem].points};
    } else {
        byProblem.erase(label);
    }
}

int Gradebook::lateDays(std::size_t row) const {
    const auto found = marks.find(marksKey(student(row)));
    return found == marks.end() ? student(row).lateDays : found->second.lateDays.value_or(student(row).lateDays);
}

void Gradebook::setLateDays(std::size_t row, int days) {
    marks[marksKey(student(row))].lateDays = days == student(row).lateDays ? std::nullopt : std::optional(days);
}

std::optional<double> Gradebook::judgedPoints(Cell cell) const {
    const Attempt& work = attempt(cell);
    if (work.state != Attempt::State::Judged) {
        return work.state == Attempt::State::Missing ? std::optional(0.0) : std::nullopt;
    }
    const double worth = assignment.problems[cell.problem].points;
    // From the score as it is shown. Rounding must not turn a failure into full marks.
    const double earned = std::min(work.report.score() * worth / 100, std::max(0.0, worth - 0.01));
    return work.report.credit() >= 1 ? worth : toHundredths(earned);
}

std::optional<double> Gradebook::points(Cell cell) const {
    const auto given = mark(cell).points;
    return given ? given : judgedPoints(cell);
}

std::optional<double> Gradebook::total(std::size_t row) const {
    double sum = 0;
    for (std::size_t problem = 0; problem < assignment.problems.size(); ++problem) {
        const auto earned = points({row, problem});
        if (!earned) {
            return std::nullopt;
        }
        sum += *earned;
    }
    return toHundredths(sum * assignment.late.shareKept(lateDays(row)));
}

std::vector<std::string> Gradebook::similarTo(std::size_t row) const {
    std::set<std::string> names;
    for (const Attempt& work : results.grades[row].attempts) {
        for (const Likeness& likeness : work.alike) {
            names.insert(student(likeness.other).name);
        }
    }
    return {names.begin(), names.end()};
}

std::vector<FailureGroup> Gradebook::failureGroups() const {
    std::vector<FailureGroup> groups;
    for (std::size_t problem = 0; problem < assignment.problems.size(); ++problem) {
        std::map<std::string, std::vector<std::size_t>> byKey;
        for (std::size_t row = 0; row < size(); ++row) {
            byKey[failureKey(attempt({row, problem}))].push_back(row);
        }
        for (auto& [key, rows] : byKey) {
            if (!key.empty() && rows.size() > 1) {
                groups.push_back({problem, std::move(rows)});
            }
        }
    }
    std::ranges::stable_sort(groups, std::greater(), [](const FailureGroup& group) { return group.rows.size(); });
    return groups;
}

std::vector<std::size_t> Gradebook::failingAlike(Cell cell) const {
    const std::string key = failureKey(attempt(cell));
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < size() && !key.empty(); ++row) {
        if (failureKey(attempt({row, cell.problem})) == key) {
            rows.push_back(row);
        }
    }
    return rows;
}

double toHundredths(double points) {
    return std::round(100 * points) / 100;
}

std::string pointsText(std::optional<double> points) {
    return points ? fmt::format("{:.10g}", *points) : "";
}

} // namespace reckoner::judge
