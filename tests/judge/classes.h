#pragma once

#include "judge/archive/zip.h"
#include "judge/classroom/gradebook.h"
#include "tests/judge/programs.h"

namespace reckoner::test {

inline std::string zipOf(const std::vector<judge::ArchiveFile>& files) {
    return judge::zipArchive(files).value();
}

inline QString writeZip(const QString& path, const std::vector<judge::ArchiveFile>& files) {
    return writeFile(path, QByteArray::fromStdString(zipOf(files)));
}

/// The change exercise's solution with one edit.
inline std::string changeWith(std::string_view from = "main", std::string_view to = "main") {
    return edited(judge::changeExercise(), from, to).toStdString();
}

/// Two problems on change's samples alone, which are judged in a moment.
inline constexpr const char* kQuickAssignment = R"(title: Week 4
late: {percent_per_day: 20, days: 2}
problems:
  - {file: a.c, exercise: change, points: 6, skip: [small, boundaries, search, overflow]}
  - {file: b.c, exercise: change, points: 4, skip: [small, boundaries, search, overflow]}
)";

/// A result made up without running anything. Below full credit it fails on `input`.
inline judge::Attempt attemptEarning(double credit, const std::string& input = "29\n") {
    judge::Attempt attempt{judge::Attempt::State::Judged};
    attempt.code = "code";
    attempt.report = {
        .compiled = true, .compilerOutput = {}, .groups = {{"samples", judge::GroupStatus::Passed}}, .earned = credit};
    if (credit < 1) {
        attempt.report.groups.push_back(
            {"small", judge::GroupStatus::Failed, 0, judge::Failure{.input = input, .mismatch = {"1\n", "2\n"}}});
    }
    return attempt;
}

/// Each student has full marks on a.c and this share of b.c, or was not judged there if it is negative.
inline judge::Gradebook bookOf(const std::vector<std::pair<judge::Student, double>>& students) {
    judge::Gradebook book{judge::parseAssignment(kQuickAssignment, {}).value()};
    for (const auto& [student, credit] : students) {
        book.results.grades.push_back({student,
                                       {attemptEarning(1), credit < 0 ? judge::Attempt{judge::Attempt::State::NotJudged}
                                                                      : attemptEarning(credit)}});
    }
    return book;
}

} // namespace reckoner::test
