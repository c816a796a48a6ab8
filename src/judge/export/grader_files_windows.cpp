#include "judge/export/grader_files.h"

namespace reckoner::judge {

Result<std::vector<ArchiveFile>> graderFiles() {
    return fail("an autograder carries Reckoner for Linux, which Gradescope runs, so it has to be made on Linux");
}

} // namespace reckoner::judge
