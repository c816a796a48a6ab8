#pragma once

#include "judge/classroom/assignment.h"
#include "judge/judge.h"

namespace reckoner::judge {

/// The bytes of a Gradescope autograder zip. It carries `reckon` itself, so it grades as Reckoner does. With
/// `hidesTests`, students see only the samples until the grades are published. Fails if an exercise is at fault.
Result<std::string> gradescopeZip(const Assignment& assignment, bool hidesTests, const Judging& judging);

/// The bytes of a problem package in Kattis's legacy format, to be saved as `fileName`: the format wants the folder
/// inside named like the archive. Fails for an exercise without fixed answers, and for a name that Kattis refuses.
Result<std::string> kattisZip(const Exercise& exercise, const Settings& settings, std::string_view fileName,
                              const Judging& judging);

/// A name that Kattis takes.
std::string kattisFileName(const Exercise& exercise);

} // namespace reckoner::judge
