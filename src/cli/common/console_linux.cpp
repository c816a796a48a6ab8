#include "cli/common/console.h"

namespace reckoner::cli {

// They do already.
void prepareConsole() {}

} // namespace reckoner::cli
