#pragma once

#include <CLI/CLI.hpp>

namespace reckoner::cli {

void addChangeCommand(CLI::App& app);

} // namespace reckoner::cli
