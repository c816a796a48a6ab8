#include "engines/chess/solver/search/zeroed_memory.h"

#include <windows.h>

#include <new>

namespace reckoner::chess::solver {

ZeroedMemory::ZeroedMemory(std::size_t bytes) : size_(bytes) {
    constexpr std::size_t kFewestWorthHalving = 1U << 20U;
    for (;; size_ /= 2) {
        data_ = static_cast<std::byte*>(VirtualAlloc(nullptr, size_, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE));
        if (data_ != nullptr) {
            return;
        }
        if (size_ < kFewestWorthHalving) {
            throw std::bad_alloc();
        }
    }
}

ZeroedMemory::~ZeroedMemory() {
    VirtualFree(data_, 0, MEM_RELEASE);
}

// Windows keeps large pages for privileged accounts.
void ZeroedMemory::preferLargePages() const {}

} // namespace reckoner::chess::solver
