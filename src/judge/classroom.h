#pragma once

#include "judge/judge.h"

namespace reckoner::judge {

inline constexpr std::size_t kMaxSubmissions = 5000;

/// One student's line in the gradebook.
struct Grade {
    std::filesystem::path path;
    Result<Report> report; ///< An error if the submission could not be judged at all.

    std::string name() const { return path.filename(); }
    double score() const { return report ? report->score() : 0; }
};

/// The files and sub-folders of a class's folder, by name. Clutter and headers are left out.
Result<std::vector<std::filesystem::path>> listSubmissions(const std::filesystem::path& folder);

/// Judges every group of every submission, one submission to a thread. `onGrade` is called as each is finished,
/// from any thread but never from two at once. The only error is that the job was stopped.
Result<std::vector<Grade>> judgeClass(const std::vector<std::filesystem::path>& submissions, const Suite& suite,
                                      const Judging& judging, const std::function<void(const Grade&)>& onGrade = {});

/// The verdict, or "not judged".
std::string_view gradeVerdict(const Grade& grade);
/// One line on what went wrong; empty when nothing did.
std::string gradeNote(const Grade& grade);

/// A header and a line for each submission: its verdict, its score, 1 or 0 for each group, and a note.
std::string gradebookCsv(const std::vector<Grade>& grades, const std::vector<std::string>& groupNames);

} // namespace reckoner::judge
