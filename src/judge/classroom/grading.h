#pragma once

#include "judge/classroom/assignment.h"
#include "judge/classroom/code/similarity.h"
#include "judge/classroom/download/handin.h"
#include "judge/judge.h"

namespace reckoner::judge {

/// One student's work on one problem.
struct Attempt {
    enum class State { Waiting, Missing, NotJudged, Judged };

    State state = State::Waiting;
    std::string note = {};   ///< Sentences on why it was not judged, or on how the file was chosen.
    Submission program = {}; ///< Without files when there is no source to read.
    std::string code = {};   ///< The program's fingerprint.
    Report report = {};
    std::vector<Likeness> alike = {}; ///< Other rows of the class.

    /// The report's verdict, "missing" or "not judged".
    std::string_view verdict() const;
    bool isAccepted() const { return state == State::Judged && report.verdict() == Verdict::Accepted; }
    /// One line on what went wrong; empty when nothing did.
    std::string fault() const;
};

struct Grade {
    Student student;
    std::vector<Attempt> attempts = {}; ///< One for each problem.
};

struct ClassResults {
    std::vector<Grade> grades = {}; ///< By the students' names.
    std::vector<std::string> warnings = {};
};

/// Lets a class be shown while it is graded. Called from any thread, but never from two at once.
struct ClassObserver {
    /// Before any program runs. An error from it ends the job.
    std::function<Result<void>(const ClassResults&)> onListed = {};
    std::function<void(std::size_t row, std::size_t problem, const Attempt&)> onJudged = {};
};

/// Opens a download and judges every group of every program, one program to a thread. An error means that the
/// download cannot be opened or that the job was stopped.
Result<ClassResults> gradeClass(const Assignment& assignment, const std::filesystem::path& download,
                                const Judging& judging, const ClassObserver& observer = {});

/// Finds and judges one student's program. `suite` is the problem's, or why it has none.
Attempt attemptOf(const Handin& handin, const Assignment& assignment, std::size_t problem,
                  const Result<std::shared_ptr<const Suite>>& suite, const Judging& judging);

} // namespace reckoner::judge
