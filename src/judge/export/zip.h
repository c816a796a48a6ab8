#pragma once

#include <string>
#include <vector>

namespace reckoner::judge {

struct ArchiveFile {
    std::string path;
    std::string content;
    bool executable = false;
};

/// An uncompressed zip archive with Unix permissions and a fixed date, so the same files give the same bytes.
/// It holds fewer than 65,536 files and 4 GiB.
std::string zipArchive(const std::vector<ArchiveFile>& files);

} // namespace reckoner::judge
