#include "judge/export/zip.h"

#include <array>
#include <cstdint>

namespace reckoner::judge {
namespace {

constexpr unsigned kZipVersion = 10;
constexpr unsigned kMadeOnUnix = 3U << 8U;
constexpr unsigned kNewYear1980 = (1U << 5U) | 1U;

constexpr auto kCrcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int round = 0; round < 8; ++round) {
            table[byte] = (table[byte] >> 1U) ^ ((table[byte] & 1U) != 0 ? 0xEDB88320U : 0U);
        }
    }
    return table;
}();

std::uint32_t crcOf(const std::string& content) {
    std::uint32_t crc = ~0U;
    for (const char byte : content) {
        crc = kCrcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xFFU] ^ (crc >> 8U);
    }
    return ~crc;
}

std::string littleEndian(std::uint64_t value, int bytes) {
    std::string text;
    for (int index = 0; index < bytes; ++index, value >>= 8U) {
        text.push_back(static_cast<char>(value & 0xFFU));
    }
    return text;
}

/// The fields that a file's own header and its entry in the directory have in common.
std::string sharedFields(const ArchiveFile& file) {
    const std::string flagsMethodAndTime = littleEndian(0, 6);
    const std::string size = littleEndian(file.content.size(), 4);
    return littleEndian(kZipVersion, 2) + flagsMethodAndTime + littleEndian(kNewYear1980, 2) +
           littleEndian(crcOf(file.content), 4) + size + size + littleEndian(file.path.size(), 2) + littleEndian(0, 2);
}

} // namespace

std::string zipArchive(const std::vector<ArchiveFile>& files) {
    std::string archive;
    std::string directory;
    for (const ArchiveFile& file : files) {
        const std::string fields = sharedFields(file);
        const std::string commentDiskAndAttributes = littleEndian(0, 6);
        const std::uint32_t mode = file.executable ? 0100755U : 0100644U;
        directory.append("PK\1\2").append(littleEndian(kMadeOnUnix | kZipVersion, 2)).append(fields);
        directory.append(commentDiskAndAttributes).append(littleEndian(mode << 16U, 4));
        directory.append(littleEndian(archive.size(), 4)).append(file.path);
        archive.append("PK\3\4").append(fields).append(file.path).append(file.content);
    }
    const std::string count = littleEndian(files.size(), 2);
    return archive + directory + "PK\5\6" + littleEndian(0, 4) + count + count + littleEndian(directory.size(), 4) +
           littleEndian(archive.size(), 4) + littleEndian(0, 2);
}

} // namespace reckoner::judge
