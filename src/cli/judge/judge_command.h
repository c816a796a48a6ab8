#pragma once

#include "cli/common/command.h"

namespace reckoner::cli {

void addJudgeCommand(CLI::App& app);

} // namespace reckoner::cli
