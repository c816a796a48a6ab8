#include "models/common/thread_priority.h"

#include <windows.h>

namespace reckoner::models {

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

} // namespace reckoner::models
