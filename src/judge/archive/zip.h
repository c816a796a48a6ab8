#pragma once

#include "engines/common/error.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace reckoner::judge {

struct ArchiveFile {
    std::string path;
    std::string content;
    bool executable = false;
};

/// The bytes of a zip with Unix permissions and a fixed date, so that the same files give the same bytes.
Result<std::string> zipArchive(const std::vector<ArchiveFile>& files);

/// Reads a zip's files into memory, and writes nothing to disk. It belongs to one thread.
class ZipReader {
public:
    struct Item {
        std::string name; ///< As the archive has it, in UTF-8. A folder's ends with a slash.
        bool isLink = false;
    };

    static Result<std::shared_ptr<ZipReader>> open(const std::filesystem::path& path);
    static Result<std::shared_ptr<ZipReader>> fromBytes(std::string bytes);

    ZipReader() = default;
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    std::uint64_t count() const;
    Item item(std::uint64_t index) const;
    /// At most `mostBytes` from the start of a file, whatever size the archive claims for it.
    Result<std::string> read(std::uint64_t index, std::size_t mostBytes) const;

private:
    std::string bytes_;
    zip* archive_ = nullptr;
};

} // namespace reckoner::judge
