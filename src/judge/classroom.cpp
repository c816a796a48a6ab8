#include "judge/classroom.h"

#include "engines/common/markup.h"
#include "engines/common/parallel.h"
#include "engines/common/text.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr std::size_t kLongestNote = 200;

std::string firstCompilerError(std::string_view output) {
    const auto lines = split(trim(output), '\n');
    const auto error = std::ranges::find_if(lines, [](std::string_view line) {
        return lowercase(line).find("error") != std::string::npos || line.find("undefined") != std::string_view::npos;
    });
    return std::string(error != lines.end() ? *error : lines.front());
}

/// A link could lead to someone else's work. It still gets a line, so that no student goes missing.
Result<Submission> readHandedIn(const std::filesystem::path& path) {
    std::error_code unknown;
    if (std::filesystem::is_symlink(path, unknown)) {
        return fail("it is a link, and links are not followed");
    }
    return readSubmission(path);
}

} // namespace

Result<std::vector<std::filesystem::path>> listSubmissions(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (!isClutter(entry->path()) && !isHeader(entry->path())) {
            paths.push_back(entry->path());
        }
        if (paths.size() > kMaxSubmissions) {
            return fail(fmt::format("a folder can hold at most {} submissions", grouped(kMaxSubmissions)));
        }
    }
    if (error || paths.empty()) {
        return fail(fmt::format("cannot find submissions in {}: {}", quote(folder.string()),
                                error ? error.message() : "it is empty"));
    }
    std::ranges::sort(paths);
    return paths;
}

Result<std::vector<Grade>> judgeClass(const std::vector<std::filesystem::path>& submissions, const Suite& suite,
                                      const Judging& judging, const std::function<void(const Grade&)>& onGrade) {
    const Judging single{.sandbox = judging.sandbox,
                         .threads = std::max(1U, judging.threads / static_cast<unsigned>(submissions.size())),
                         .allGroups = true,
                         .control = {.stop = judging.control.stop}};
    std::vector<Grade> grades(submissions.size());
    std::mutex mutex;
    double finished = 0;
    parallelFor(submissions.size(), judging.threads, [&](std::size_t index, unsigned) {
        if (judging.control.stopRequested()) {
            return;
        }
        grades[index] = {submissions[index],
                         readHandedIn(submissions[index]).and_then([&](const Submission& submission) {
                             return judgeSubmission(submission, suite, single);
                         })};
        const std::scoped_lock lock(mutex);
        if (onGrade && !judging.control.stopRequested()) {
            onGrade(grades[index]);
        }
        judging.control.report(++finished / static_cast<double>(submissions.size()));
    });
    if (judging.control.stopRequested()) {
        return fail("judging was stopped");
    }
    return grades;
}

std::string_view gradeVerdict(const Grade& grade) {
    return grade.report ? verdictName(grade.report->verdict()) : "not judged";
}

std::string gradeNote(const Grade& grade) {
    std::string note;
    if (!grade.report) {
        note = grade.report.error().message;
    } else if (!grade.report->compiled) {
        note = firstCompilerError(grade.report->compilerOutput);
    } else if (const GroupResult* group = grade.report->firstFailed()) {
        const Failure& failure = *group->failure;
        note = !failure.mismatch.reason.empty()
                   ? failure.mismatch.reason
                   : (failure.hint.empty() ? "Failed on " + failure.theme + "." : failure.hint);
    }
    return visibleLine(visibleText(note, kLongestNote));
}

std::string gradebookCsv(const std::vector<Grade>& grades, const std::vector<std::string>& groupNames) {
    std::string csv = fmt::format("submission,verdict,score,{},note\r\n", fmt::join(groupNames, ","));
    for (const Grade& grade : grades) {
        csv += fmt::format("{},{},{:g}", csvField(visibleLine(grade.name())), gradeVerdict(grade), grade.score());
        for (std::size_t index = 0; index < groupNames.size(); ++index) {
            csv += grade.report && grade.report->groups[index].status == GroupStatus::Passed ? ",1" : ",0";
        }
        csv += fmt::format(",{}\r\n", csvField(gradeNote(grade)));
    }
    return csv;
}

} // namespace reckoner::judge
