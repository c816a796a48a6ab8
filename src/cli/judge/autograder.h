#pragma once

#include "judge/classroom/grading.h"

namespace reckoner::cli {

/// What `reckon grade --results` is asked to do inside a Gradescope autograder.
struct Autograding {
    std::string resultsPath;
    bool hidesTests = false;
    /// Gradescope's shortest time-out is ten minutes.
    unsigned seconds = 540;
};

/// Grades one student's folder, and rewrites Gradescope's results.json after each problem.
Result<void> autograde(const judge::Assignment& assignment, const std::filesystem::path& submission,
                       const Autograding& request, const judge::Judging& judging);

} // namespace reckoner::cli
