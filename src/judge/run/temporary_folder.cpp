#include "judge/run/temporary_folder.h"

#include "judge/run/platform.h"

#include <fmt/format.h>

#include <utility>

namespace reckoner::judge {

Result<TemporaryFolder> TemporaryFolder::create() {
    std::error_code error;
    const auto parent = std::filesystem::temp_directory_path(error);
    if (!error) {
        auto path = makePrivateFolder(std::filesystem::absolute(parent) / kPrefix, error);
        if (!error) {
            return TemporaryFolder(std::move(path));
        }
    }
    return fail(fmt::format("cannot make a temporary folder: {}", error.message()));
}

TemporaryFolder::TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}

TemporaryFolder& TemporaryFolder::operator=(TemporaryFolder&& other) noexcept {
    path_.swap(other.path_);
    return *this;
}

TemporaryFolder::~TemporaryFolder() {
    if (!path_.empty()) {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
}

} // namespace reckoner::judge
