#pragma once

#include "judge/suite.h"

namespace reckoner::judge {

/// The bytes of a Gradescope autograder zip. It needs only Python and a compiler, not Reckoner.
Result<std::string> gradescopeZip(const Suite& suite);

/// The bytes of a problem package in Kattis's legacy format, to be saved as `fileName`: the format wants the folder
/// inside named like the archive. Fails for an exercise without fixed answers, and for a name that Kattis refuses.
Result<std::string> kattisZip(const Suite& suite, std::string_view fileName);

} // namespace reckoner::judge
