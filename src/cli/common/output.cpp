#include "cli/common/output.h"

#include "engines/common/encoding.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace reckoner::cli {
namespace {

bool writeAll(const std::filesystem::path& path, const char* mode, std::string_view content) {
    std::FILE* file = std::fopen(path.string().c_str(), mode);
    if (file == nullptr) {
        return false;
    }
    const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size();
    return std::fclose(file) == 0 && written;
}

void writeOut(std::string_view bytes) {
    if (!bytes.empty()) {
        std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    }
}

tl::unexpected<Error> cannotWrite(const std::string& path, std::string_view reason = std::strerror(errno)) {
    return fail(fmt::format("cannot write {}: {}", path, reason));
}

std::filesystem::path draftOf(const std::filesystem::path& target) {
    return fmt::format("{}.{}.part", target.string(), getpid());
}

std::filesystem::path behindLinks(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? std::filesystem::canonical(path, ignored)
                                                  : std::filesystem::path(path);
}

} // namespace

void print(std::string_view text) {
    // An answer can be tens of megabytes of digits, which need no copy.
    const std::size_t plain = lengthOfPlainAscii(text);
    writeOut(text.substr(0, plain));
    writeOut(printable(text.substr(plain)));
}

void printLine(std::string_view text) {
    print(text);
    writeOut("\n");
}

void prompt(std::string_view text) {
    print(text);
    std::fflush(stdout);
}

void complain(std::string_view message) {
    std::fflush(stdout);
    const std::string line = fmt::format("reckon: {}\n", printable(message));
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

Result<void> checkOutputPath(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return cannotWrite(path, "it is a folder");
    }
    if (path == "-" || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))) {
        return {};
    }
    const fs::path draft = draftOf(behindLinks(path));
    if (!writeAll(draft, "wbx", " ")) {
        auto error = cannotWrite(path);
        fs::remove(draft, ignored);
        return error;
    }
    fs::remove(draft, ignored);
    return {};
}

Result<void> writeFile(const std::string& path, std::string_view content) {
    namespace fs = std::filesystem;
    if (path == "-") {
        writeOut(content);
        return {};
    }
    std::error_code ignored;
    const bool exists = fs::exists(path, ignored);
    if (exists && !fs::is_regular_file(path, ignored)) {
        // A pipe or a device cannot be replaced, only written to.
        return writeAll(path, "wb", content) ? Result<void>() : cannotWrite(path);
    }
    const fs::path target = behindLinks(path);
    const fs::path draft = draftOf(target);
    const bool written = writeAll(draft, "wbx", content);
    if (written && exists) {
        fs::permissions(draft, fs::status(target, ignored).permissions(), ignored);
    }
    std::error_code renaming;
    if (written) {
        fs::rename(draft, target, renaming);
    }
    if (!written || renaming) {
        auto error = renaming ? cannotWrite(path, renaming.message()) : cannotWrite(path);
        fs::remove(draft, ignored);
        return error;
    }
    return {};
}

} // namespace reckoner::cli
