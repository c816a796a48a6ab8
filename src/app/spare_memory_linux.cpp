#include "app/spare_memory.h"

#include <malloc.h>

namespace reckoner::app {

void returnSpareMemory() {
    // Left to itself, glibc raises both limits after one large job, and each worker's heap then keeps up to 64 MiB
    // that malloc_trim() does not reach.
    constexpr int kMebibyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 4 * kMebibyte);
    mallopt(M_TRIM_THRESHOLD, kMebibyte);
    malloc_trim(0);
}

} // namespace reckoner::app
