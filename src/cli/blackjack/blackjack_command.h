#pragma once

#include "cli/common/command.h"

namespace reckoner::cli {

/// The text game, and under it ev, edge, chart, simulate and replay.
void addBlackjackCommand(CLI::App& app);

} // namespace reckoner::cli
