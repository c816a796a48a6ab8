#include "judge/archive/zip.h"

#include <zip.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <optional>

namespace reckoner::judge {
namespace {

constexpr zip_uint32_t kFileTypeBits = 0170000;
constexpr zip_uint32_t kLinkType = 0120000;
constexpr zip_uint32_t kFastestDeflate = 1;

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

class ZipError {
public:
    ZipError() { zip_error_init(&error_); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;
    ~ZipError() { zip_error_fini(&error_); }

    zip_error_t* get() { return &error_; }
    auto failure() { return fail(zip_error_strerror(&error_)); }

private:
    zip_error_t error_{};
};

/// The archive takes its own share of the source.
Result<zip_t*> openArchive(const ZipSource& source, int flags, ZipError& error) {
    zip_t* archive = source ? zip_open_from_source(source.get(), flags, error.get()) : nullptr;
    if (archive == nullptr) {
        return error.failure();
    }
    zip_source_keep(source.get());
    return archive;
}

/// A zip keeps local time.
std::time_t fixedZipDate() {
    std::tm date{};
    date.tm_year = 100;
    date.tm_mday = 1;
    date.tm_isdst = -1;
    return std::mktime(&date);
}

bool addToArchive(zip_t* archive, const ArchiveFile& file) {
    zip_source_t* content = zip_source_buffer(archive, file.content.data(), file.content.size(), 0);
    const zip_int64_t added = zip_file_add(archive, file.path.c_str(), content, ZIP_FL_ENC_GUESS);
    if (added < 0) {
        zip_source_free(content);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    const zip_uint32_t mode = file.executable ? 0100755 : 0100644;
    return zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0 &&
           zip_file_set_mtime(archive, index, fixedZipDate(), 0) == 0 &&
           zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, kFastestDeflate) == 0;
}

/// `read` fills a buffer as fread does, and is negative on failure.
template <typename Read>
std::optional<std::string> drain(Read read, std::size_t mostBytes) {
    std::string bytes;
    std::array<char, 1U << 16U> buffer{};
    while (bytes.size() < mostBytes) {
        const zip_int64_t count = read(buffer.data(), std::min(buffer.size(), mostBytes - bytes.size()));
        if (count <= 0) {
            return count == 0 ? std::optional(std::move(bytes)) : std::nullopt;
        }
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

} // namespace

Result<std::string> zipArchive(const std::vector<ArchiveFile>& files) {
    ZipError error;
    const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, error.get()), zip_source_free);
    const auto archive = openArchive(memory, ZIP_TRUNCATE, error);
    if (!archive) {
        return fail(archive.error());
    }
    if (!std::ranges::all_of(files, [&](const ArchiveFile& file) { return addToArchive(*archive, file); }) ||
        zip_close(*archive) != 0) {
        auto failure = fail(std::string("cannot make the zip: ") + zip_strerror(*archive));
        zip_discard(*archive);
        return failure;
    }
    zip_source_open(memory.get());
    auto bytes = drain([&](char* buffer, std::size_t size) { return zip_source_read(memory.get(), buffer, size); },
                       std::string::npos);
    zip_source_close(memory.get());
    if (!bytes) {
        return fail(std::string("cannot make the zip: ") + zip_error_strerror(zip_source_error(memory.get())));
    }
    return std::move(*bytes);
}

Result<std::shared_ptr<ZipReader>> ZipReader::open(const std::filesystem::path& path) {
    ZipError error;
    const ZipSource file(zip_source_file_create(path.string().c_str(), 0, -1, error.get()), zip_source_free);
    return openArchive(file, ZIP_RDONLY, error).map([](zip_t* archive) {
        auto reader = std::make_shared<ZipReader>();
        reader->archive_ = archive;
        return reader;
    });
}

Result<std::shared_ptr<ZipReader>> ZipReader::fromBytes(std::string bytes) {
    auto reader = std::make_shared<ZipReader>();
    reader->bytes_ = std::move(bytes);
    ZipError error;
    const ZipSource memory(zip_source_buffer_create(reader->bytes_.data(), reader->bytes_.size(), 0, error.get()),
                           zip_source_free);
    return openArchive(memory, ZIP_RDONLY, error).map([&](zip_t* archive) {
        reader->archive_ = archive;
        return reader;
    });
}

ZipReader::~ZipReader() {
    if (archive_ != nullptr) {
        zip_discard(archive_);
    }
}

std::uint64_t ZipReader::count() const {
    return static_cast<std::uint64_t>(zip_get_num_entries(archive_, 0));
}

ZipReader::Item ZipReader::item(std::uint64_t index) const {
    const char* name = zip_get_name(archive_, index, ZIP_FL_ENC_GUESS);
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_, index, 0, &system, &attributes);
    return {name != nullptr ? name : "",
            system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & kFileTypeBits) == kLinkType};
}

Result<std::string> ZipReader::read(std::uint64_t index, std::size_t mostBytes) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_, index, 0), zip_fclose);
    if (!file) {
        return fail(zip_strerror(archive_));
    }
    auto bytes = drain([&](char* buffer, std::size_t size) { return zip_fread(file.get(), buffer, size); }, mostBytes);
    if (!bytes) {
        return fail(zip_file_strerror(file.get()));
    }
    return std::move(*bytes);
}

} // namespace reckoner::judge
