#pragma once

#include <functional>

class QObject;

namespace reckoner::app {

/// Has `leave` called in the event loop when the system asks the program to end, for as long as `owner` lives.
void onTermination(QObject& owner, std::function<void()> leave);

} // namespace reckoner::app
