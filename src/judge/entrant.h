#pragma once

#include "judge/judging.h"
#include "judge/run/program.h"
#include "judge/suite.h"

namespace reckoner::judge {

/// A submission that has been compiled for an exercise.
struct Entrant {
    const Submission& submission;
    Support support;
    Program program;
    const Suite& givenSuite;
    std::unique_ptr<const Suite> ownSuite = {}; ///< Where the exercise has a reading for this program.

    static Result<Entrant> enter(const Submission& submission, const Suite& suite, const Judging& judging);

    const Suite& suite() const { return ownSuite ? *ownSuite : givenSuite; }
    /// The compiler's errors and warnings, and advice on the source.
    std::vector<Finding> sourceFindings() const;
    Result<Program> rebuilt(Build build, const Judging& judging) const;
};

} // namespace reckoner::judge
