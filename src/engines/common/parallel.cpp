#include "engines/common/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace reckoner {

unsigned coreCount() {
    return std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads);
}

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t, unsigned)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](unsigned worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index, worker);
        }
    };
    // On Windows, gcc 14's library reads a new thread's handle from memory that the thread frees as it ends. So none
    // begins until all have been made.
    std::mutex starting;
    std::vector<std::future<void>> others;
    std::unique_lock gate(starting);
    for (unsigned worker = 1; worker < threads && worker < count; ++worker) {
        others.push_back(std::async(std::launch::async, [&, worker] {
            {
                const std::scoped_lock passing(starting);
            }
            drain(worker);
        }));
    }
    gate.unlock();
    drain(0);
    for (auto& other : others) {
        other.get();
    }
}

} // namespace reckoner
