#pragma once

#include "judge/report.h"

namespace reckoner::judge {

/// A failing case as an svg element for a web page: a board, coins or vectors. Empty where text shows it best.
std::string caseSvg(Picture picture, const Failure& failure);

} // namespace reckoner::judge
