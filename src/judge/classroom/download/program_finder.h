#pragma once

#include "judge/classroom/download/handin.h"
#include "judge/run/submission.h"

#include <optional>

namespace reckoner::judge {

/// What a student handed in for one problem.
struct FoundProgram {
    std::optional<Submission> program = {};
    bool isMissing = false; ///< There is no program, and surely none was handed in. Otherwise a person must look.
    std::string note = {};  ///< Sentences on why there is no program, or on how it was chosen.
    /// In place of a program: the files that the note speaks of, by their paths, for the teacher to read.
    std::vector<SubmissionFile> toRead = {};
};

/// The program for the problem whose file is `name`, one of `wanted`, with the headers and helpers that it uses.
/// With an empty name, the student's whole work is one program.
FoundProgram findProgram(const Handin& handin, const std::string& name, const std::vector<std::string>& wanted);

} // namespace reckoner::judge
