#pragma once

#include "cli/judge/judging_session.h"
#include "judge/classroom/gradebook.h"

// What `reckon grade` and `reckon judge` both do for a teacher. Output paths are checked before any program runs.
namespace reckoner::cli {

struct ClassRequest {
    std::string submissions = {};
    std::string csvPath = {};
    std::string feedbackFolder = {};
    InputFile portalGradebook = {};
    std::string filledPath = {};
    std::string column = {};
    std::vector<std::string> lateDays = {}; ///< Each is STUDENT=DAYS.
    bool isBrief = false;                   ///< See Judging::brief.
    /// A student's line of JSON. Without it, a table is printed.
    std::function<std::string(const judge::Gradebook&, std::size_t row)> jsonLine = {};
};

Result<Outcome> gradeAndReport(const judge::Assignment& assignment, const ClassRequest& request,
                               const JudgingOptions& options);

Result<Outcome> exportGradescope(const judge::Assignment& assignment, const std::string& path, bool hidesTests,
                                 const JudgingOptions& options);
/// Of the assignment's first problem.
Result<Outcome> exportKattis(const judge::Assignment& assignment, const std::string& path,
                             const JudgingOptions& options);

} // namespace reckoner::cli
