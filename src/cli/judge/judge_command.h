#pragma once

#include "cli/command.h"

namespace reckoner::cli {

void addJudgeCommand(CLI::App& app);

} // namespace reckoner::cli
