#pragma once

namespace reckoner::models {

/// Lets the window go before the calling thread when the cores are full. On Linux, the threads and programs that it
/// starts give way too.
void lowerThreadPriority();

} // namespace reckoner::models
