#include "engines/chess/solver/search/zeroed_memory.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <new>

namespace reckoner::chess::solver {
namespace {

/// Each thread of a search takes tens of megabytes of addresses too, and a window with none left dies.
void demandRoomAround(std::size_t bytes) {
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY) {
        return;
    }
    const std::size_t room = 3 * bytes;
    void* probe = mmap(nullptr, room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED) {
        throw std::bad_alloc();
    }
    munmap(probe, room);
}

} // namespace

// calloc() would not do: it may reuse a freed block, and then clears all of it.
ZeroedMemory::ZeroedMemory(std::size_t bytes) : size_(bytes) {
    constexpr std::size_t kFewestWorthHalving = 1U << 20U;
    demandRoomAround(bytes);
    for (;; size_ /= 2) {
        void* block = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block != MAP_FAILED) {
            data_ = static_cast<std::byte*>(block);
            return;
        }
        if (size_ < kFewestWorthHalving) {
            throw std::bad_alloc();
        }
    }
}

ZeroedMemory::~ZeroedMemory() {
    munmap(data_, size_);
}

void ZeroedMemory::preferLargePages() const {
#if defined(MADV_HUGEPAGE)
    madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

} // namespace reckoner::chess::solver
