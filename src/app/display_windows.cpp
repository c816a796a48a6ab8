#include "app/display.h"

namespace reckoner::app {

bool hasDisplay() {
    return true;
}

} // namespace reckoner::app
