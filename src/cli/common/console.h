#pragma once

namespace reckoner::cli {

/// From here on, files and pipes carry bytes unchanged, and a terminal shows UTF-8 and obeys escape codes.
void prepareConsole();

} // namespace reckoner::cli
