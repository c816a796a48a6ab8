#include "judge/classroom/grading.h"

#include "engines/common/parallel.h"
#include "engines/common/text.h"
#include "judge/classroom/download/download.h"
#include "judge/classroom/download/file_names.h"
#include "judge/classroom/download/program_finder.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace reckoner::judge {
namespace {

constexpr std::size_t kLongestFault = 200;
constexpr std::size_t kMostLeftOutNamed = 10;

std::string firstCompilerError(std::string_view output) {
    const auto lines = split(trim(output), '\n');
    const auto error = std::ranges::find_if(lines, [](std::string_view line) {
        return lowercase(line).find("error") != std::string::npos || line.find("undefined") != std::string_view::npos;
    });
    return std::string(error != lines.end() ? *error : lines.front());
}

std::string faultOf(const Report& report) {
    if (!report.compiled) {
        return firstCompilerError(report.compilerOutput);
    }
    if (const GroupResult* group = report.firstFailed()) {
        const Failure& failure = *group->failure;
        if (!failure.mismatch.reason.empty()) {
            return failure.mismatch.reason;
        }
        return failure.hint.empty() ? "Failed on " + failure.theme + "." : failure.hint;
    }
    return report.deductions.empty() ? "" : report.deductions.front().reason;
}

void markAlike(std::vector<Grade>& grades, std::size_t problem, const JobControl& control) {
    std::vector<const Submission*> programs;
    programs.reserve(grades.size());
    for (const Grade& grade : grades) {
        programs.push_back(&grade.attempts[problem].program);
    }
    auto alike = findAlike(programs, control);
    for (std::size_t row = 0; row < grades.size(); ++row) {
        grades[row].attempts[problem].alike = std::move(alike[row]);
    }
}

} // namespace

std::string_view Attempt::verdict() const {
    if (state == State::Judged) {
        return verdictName(report.verdict());
    }
    return state == State::Missing ? "missing" : "not judged";
}

std::string Attempt::fault() const {
    return visibleLine(visibleText(state == State::Judged ? faultOf(report) : note, kLongestFault));
}

Attempt attemptOf(const Handin& handin, const Assignment& assignment, std::size_t problem,
                  const Result<std::shared_ptr<const Suite>>& suite, const Judging& judging) {
    FoundProgram found = findProgram(handin, assignment.problems[problem].file, assignment.fileNames());
    Attempt attempt{found.isMissing ? Attempt::State::Missing : Attempt::State::NotJudged, std::move(found.note)};
    if (!found.program) {
        attempt.program = {Language::C, std::move(found.toRead)};
        attempt.code = fingerprint(attempt.program);
        return attempt;
    }
    auto report = suite.and_then([&](const auto& tests) { return judgeSubmission(*found.program, *tests, judging); });
    if (report) {
        attempt.state = Attempt::State::Judged;
        attempt.report = std::move(*report);
    } else {
        attempt.note = capitalised(report.error().message);
    }
    attempt.code = fingerprint(*found.program);
    if (found.program->language != Language::Executable) {
        attempt.program = std::move(*found.program);
    }
    return attempt;
}

Result<ClassResults> gradeClass(const Assignment& assignment, const std::filesystem::path& download,
                                const Judging& judging, const ClassObserver& observer) {
    const JobControl& control = judging.control;
    const auto opened = openDownload(download, assignment.fileNames(), control);
    if (!opened) {
        return fail(opened.error());
    }
    const std::size_t problems = assignment.problems.size();
    ClassResults results;
    for (const Handin& handin : opened->handins) {
        results.grades.push_back({handin.student, std::vector<Attempt>(problems)});
    }
    if (!opened->leftOut.empty()) {
        results.warnings.push_back(fmt::format("Left out as nobody's work: {}.",
                                               visibleLine(firstFewListed(opened->leftOut, kMostLeftOutNamed))));
    }
    if (const auto heard = observer.onListed ? observer.onListed(results) : Result<void>(); !heard) {
        return fail(heard.error());
    }

    Judging single = judging;
    single.allGroups = true;
    single.control = {.stop = control.stop};
    std::vector<Result<std::shared_ptr<const Suite>>> suites;
    for (const Problem& problem : assignment.problems) {
        suites.push_back(prepareSuite(*problem.exercise, problem.settings, single));
        if (!suites.back()) {
            results.warnings.push_back(
                fmt::format("Nobody was judged on {}: {}", problem.label(), suites.back().error().message));
        }
    }
    const std::size_t count = results.grades.size() * problems;
    single.threads = std::max(1U, judging.threads / static_cast<unsigned>(count));
    std::mutex mutex;
    double finished = 0;
    parallelFor(count, judging.threads, [&](std::size_t index, unsigned) {
        if (control.stopRequested()) {
            return;
        }
        const std::size_t row = index / problems;
        const std::size_t problem = index % problems;
        Attempt& attempt = results.grades[row].attempts[problem];
        attempt = attemptOf(opened->handins[row], assignment, problem, suites[problem], single);
        const std::scoped_lock lock(mutex);
        if (observer.onJudged && !control.stopRequested()) {
            observer.onJudged(row, problem, attempt);
        }
        control.report(++finished / static_cast<double>(count));
    });
    for (std::size_t problem = 0; problem < problems; ++problem) {
        markAlike(results.grades, problem, control);
    }
    if (control.stopRequested()) {
        return fail("grading was stopped");
    }
    return results;
}

} // namespace reckoner::judge
