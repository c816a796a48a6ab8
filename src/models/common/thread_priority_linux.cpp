#include "models/common/thread_priority.h"

#include <tuple>
#include <unistd.h>

namespace reckoner::models {

void lowerThreadPriority() {
    // A third of the usual share, which the Judge's limit on the clock leaves room for.
    constexpr int kNiceness = 5;
    std::ignore = nice(kNiceness);
}

} // namespace reckoner::models
