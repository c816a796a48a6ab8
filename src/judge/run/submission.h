#pragma once

#include "engines/common/error.h"

#include <filesystem>
#include <string>
#include <vector>

namespace reckoner::judge {

inline constexpr std::uintmax_t kMaxSourceBytes = std::uintmax_t{1} << 20;
inline constexpr std::uintmax_t kMaxExecutableBytes = std::uintmax_t{64} << 20;
inline constexpr std::size_t kMaxSubmissionFiles = 100;

enum class Language { C, Cpp, Python, Executable };

struct SubmissionFile {
    std::string name; ///< Plain enough to stand in a command.
    std::string content;
    bool isEntry = false; ///< Named to the compiler or the interpreter, unlike a header or a module.
};

struct Submission {
    Language language = Language::Executable;
    std::vector<SubmissionFile> files;
};

bool isHeader(const std::filesystem::path& path);
/// Hidden, or left by an archiver or by Python.
bool isClutter(const std::filesystem::path& path);

/// Reads a source file, an executable, or a folder that holds the source files of one program, directly or in one
/// folder further down.
Result<Submission> readSubmission(const std::filesystem::path& path);

} // namespace reckoner::judge
