#pragma once

#include "cli/common/command.h"

namespace reckoner::cli {

void addChessCommand(CLI::App& app);

// The commands under `chess`.
void addChessExerciseCommands(CLI::App& chess);
void addVerdictCommand(CLI::App& chess);
void addPerftCommand(CLI::App& chess);
void addDiagramCommand(CLI::App& chess);
void addConvertCommand(CLI::App& chess);
void addSolveCommand(CLI::App& chess);

} // namespace reckoner::cli
