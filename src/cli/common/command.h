#pragma once

#include "cli/common/input.h"
#include "cli/common/output.h"
#include "engines/common/error.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace reckoner::cli {

/// The exit status.
enum class Outcome { Answered = 0, No = 1, BadInput = 2 };

/// Runs `body` when `command` is the innermost one named. An Error is printed and gives status 2.
void onRun(CLI::App& command, std::function<Result<Outcome>()> body);

void addJsonFlag(CLI::App& command, bool& json);
/// FILE, and --encoding.
void addFileArgument(CLI::App& command, InputFile& file, const std::string& description);
void addEncodingOption(CLI::App& command, std::string& encoding);

/// Sets `threads` to the number of cores, unless the option is given.
void addThreadsOption(CLI::App& command, unsigned& threads);

/// For ->transform(): a decimal whole number within limits. CLI11 alone would read 010 as eight.
CLI::Validator wholeNumber(std::int64_t least, std::int64_t most);

} // namespace reckoner::cli
