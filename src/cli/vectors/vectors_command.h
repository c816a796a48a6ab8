#pragma once

#include <CLI/CLI.hpp>

namespace reckoner::cli {

void addVectorsCommand(CLI::App& app);

} // namespace reckoner::cli
