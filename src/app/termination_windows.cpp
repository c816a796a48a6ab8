#include "app/termination.h"

namespace reckoner::app {

// Windows sends no signals to a window. It closes it, or ends the session, and either saves.
void onTermination(QObject& /*owner*/, std::function<void()> /*leave*/) {}

} // namespace reckoner::app
