#pragma once

namespace reckoner::app {

/// Whether a window could be opened. It can be asked before there is a QApplication.
bool hasDisplay();

} // namespace reckoner::app
