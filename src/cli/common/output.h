#pragma once

#include "engines/common/error.h"

#include <string>
#include <string_view>

namespace reckoner::cli {

/// Buffered, to standard output. Here and in messages, control codes are spelt out, since names come from files.
void print(std::string_view text);
void printLine(std::string_view text);

/// Shown at once, so that a person or a program can answer it.
void prompt(std::string_view text);

/// A line on standard error, after whatever has been printed so far.
void complain(std::string_view message);
void warn(std::string_view message);

/// Fails if anything printed could not be written, as on a full disk.
Result<void> finishOutput();

/// Whether writeFile() could write there. Ask before long work, whose result would otherwise be lost.
Result<void> checkOutputPath(const std::string& path);

/// Replaces the file whole or leaves it as it was. A path of "-" is standard output.
Result<void> writeFile(const std::string& path, std::string_view content);

} // namespace reckoner::cli
