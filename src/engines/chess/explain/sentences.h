#pragma once

#include "engines/chess/explain/explanation.h"

namespace reckoner::chess {

/// Puts a reason's finding into words.
std::string sentenceFor(const Position& position, const Reason& reason);

} // namespace reckoner::chess
