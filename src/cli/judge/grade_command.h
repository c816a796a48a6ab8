#pragma once

#include "cli/common/command.h"

namespace reckoner::cli {

void addGradeCommand(CLI::App& app);

} // namespace reckoner::cli
