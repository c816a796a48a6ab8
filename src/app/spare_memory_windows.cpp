#include "app/spare_memory.h"

#include <malloc.h>

namespace reckoner::app {

void returnSpareMemory() {
    _heapmin();
}

} // namespace reckoner::app
