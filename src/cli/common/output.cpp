#include "cli/common/output.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace reckoner::cli {
namespace {

bool writeAll(const std::filesystem::path& path, const char* mode, std::string_view content) {
    std::FILE* file = std::fopen(path.c_str(), mode);
    if (file == nullptr) {
        return false;
    }
    const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size();
    return std::fclose(file) == 0 && written;
}

} // namespace

void print(std::string_view text) {
    if (!text.empty()) {
        std::fwrite(text.data(), 1, text.size(), stdout);
    }
}

void printLine(std::string_view text) {
    print(text);
    print("\n");
}

void prompt(std::string_view text) {
    print(text);
    std::fflush(stdout);
}

void complain(std::string_view message) {
    std::fflush(stdout);
    const std::string line = fmt::format("reckon: {}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void warn(std::string_view message) {
    complain(fmt::format("warning: {}", message));
}

Result<void> finishOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return fail(fmt::format("cannot write the output: {}", std::strerror(errno)));
    }
    return {};
}

Result<void> writeFile(const std::string& path, std::string_view content) {
    namespace fs = std::filesystem;
    if (path == "-") {
        print(content);
        return {};
    }
    const auto failure = [&] { return fail(fmt::format("cannot write {}: {}", path, std::strerror(errno))); };
    std::error_code ignored;
    const bool exists = fs::exists(path, ignored);
    if (exists && !fs::is_regular_file(path, ignored)) {
        // A pipe or a device cannot be replaced, only written to.
        return writeAll(path, "wb", content) ? Result<void>() : failure();
    }
    const fs::path target = exists ? fs::canonical(path, ignored) : fs::path(path);
    const fs::path draft = fmt::format("{}.{}.part", target.string(), getpid());
    const bool written = writeAll(draft, "wbx", content);
    if (written && exists) {
        fs::permissions(draft, fs::status(target, ignored).permissions(), ignored);
    }
    if (!written || std::rename(draft.c_str(), target.c_str()) != 0) {
        auto error = failure();
        fs::remove(draft, ignored);
        return error;
    }
    return {};
}

} // namespace reckoner::cli
