#include "judge/run/sandbox.h"

#include "engines/common/text.h"

#include <fmt/format.h>
#include <windows.h>

#include <cstdlib>

namespace reckoner::judge {
namespace {

/// Where installers put gcc without adding it to PATH.
constexpr std::string_view kUsualFolders = R"(C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\mingw64\bin;)"
                                           R"(C:\Program Files\CodeBlocks\MinGW\bin;C:\MinGW\bin)";

/// Unlike std::filesystem, this sees the aliases of programs from the Store.
bool isPresent(const std::filesystem::path& path) {
    return GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES;
}

/// Until Python is installed from the Store, the python.exe there only advertises it.
bool isAdvertisement(const std::filesystem::path& program) {
    const auto folder = program.parent_path();
    return program.stem() == "python" && folder.filename() == "WindowsApps" && !isPresent(folder / "pip.exe");
}

} // namespace

std::optional<std::filesystem::path> findSystemProgram(std::string_view name) {
    const char* usersPath = std::getenv("PATH");
    const std::string folders = fmt::format("{};{}", usersPath != nullptr ? usersPath : "", kUsualFolders);
    for (const std::string_view folder : split(folders, ';')) {
        auto path = std::filesystem::path(replaceAll(folder, "\"", "")) / fmt::format("{}.exe", name);
        // A relative folder could be a student's.
        if (path.is_absolute() && isPresent(path) && !isAdvertisement(path)) {
            return path;
        }
    }
    return std::nullopt;
}

Result<Sandbox> Sandbox::open(std::string_view /*program*/) {
    return fail("Reckoner has no sandbox on Windows.");
}

Sandbox Sandbox::apart() {
    return none();
}

std::filesystem::path Sandbox::visiblePath(const std::filesystem::path& folder) const {
    return folder;
}

} // namespace reckoner::judge
