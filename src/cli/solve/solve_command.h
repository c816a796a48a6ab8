#pragma once

#include "cli/command.h"

namespace reckoner::cli {

void addSolveCommand(CLI::App& chess);

} // namespace reckoner::cli
