#pragma once

#include "engines/common/job_control.h"
#include "judge/run/submission.h"

#include <set>

namespace reckoner::judge {

/// Another program that is nearly the same but for names, comments, wording and layout.
struct Likeness {
    std::size_t other = 0; ///< Its place in the list of programs.
    int percent = 0;
};

/// For each program, the others like it. A null program, or one too short to tell anything by, is like none.
std::vector<std::vector<Likeness>> findAlike(const std::vector<const Submission*>& programs,
                                             const JobControl& control = {});

/// For each file of `program`, the lines (from 1) that belong to a passage which `other` has too.
std::vector<std::set<std::size_t>> sharedLines(const Submission& program, const Submission& other);

/// The same for programs of the same bytes, on every machine.
std::string fingerprint(const Submission& program);

} // namespace reckoner::judge
