#pragma once

namespace reckoner::app {

/// Makes sure that there is a font, and that it is large enough to read beside the artwork.
void chooseFonts();

} // namespace reckoner::app
