#pragma once

#include "judge/judging.h"
#include "judge/suite.h"

namespace reckoner::judge {

/// The tests of an exercise, for any number of programs and threads. For an exercise in a folder this runs its
/// generator and its model, and an error is then the exercise's fault, never a student's.
Result<std::shared_ptr<const Suite>> prepareSuite(const Exercise& exercise, const Settings& settings,
                                                  const Judging& judging);

/// Compiles and tests a program. An error means that it could not be judged, or that the job was stopped.
Result<Report> judgeSubmission(const Submission& submission, const Suite& suite, const Judging& judging);

} // namespace reckoner::judge
