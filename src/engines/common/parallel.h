#pragma once

#include <cstddef>
#include <functional>

namespace reckoner {

inline constexpr unsigned kMostThreads = 256;

unsigned coreCount();

/// Calls work(index, worker) once for each index below count, handing them out in rising order, and waits for all.
/// `worker` is below `threads`, and worker 0 is the caller. An exception from any of them is thrown here.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t, unsigned)>& work);

} // namespace reckoner
