#pragma once

#include "engines/common/error.h"

#include <filesystem>

namespace reckoner::judge {

/// A private folder that is removed, with all it holds, when its owner goes.
class TemporaryFolder {
public:
    static constexpr const char* kPrefix = "reckoner-judge-";

    static Result<TemporaryFolder> create();

    TemporaryFolder(TemporaryFolder&& other) noexcept;
    TemporaryFolder& operator=(TemporaryFolder&& other) noexcept;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    explicit TemporaryFolder(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path path_;
};

} // namespace reckoner::judge
