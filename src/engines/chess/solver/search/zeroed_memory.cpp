#include "engines/chess/solver/search/zeroed_memory.h"

#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace reckoner::chess::solver {

ZeroedMemory::ZeroedMemory(std::size_t bytes) : size_(bytes) {
    constexpr std::size_t kPage = 4096;
    for (;; size_ /= 2) {
        block_.reset(std::calloc(size_ + kPage, 1));
        if (block_) {
            break;
        }
        if (size_ < 64 * kPage) {
            throw std::bad_alloc();
        }
    }
    void* start = block_.get();
    std::size_t room = size_ + kPage;
    data_ = static_cast<std::byte*>(std::align(kPage, size_, start, room));
}

void ZeroedMemory::preferLargePages() const {
#if defined(__linux__)
    madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

} // namespace reckoner::chess::solver
