#include "cli/common/input.h"

#include "cli/common/output.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace reckoner::cli {
namespace {

constexpr std::size_t kChunkBytes = 1U << 16U;

tl::unexpected<Error> overLimit(std::string_view what, std::size_t mostBytes) {
    return fail(
        fmt::format("{} is longer than the limit of {} bytes", what, grouped(static_cast<std::int64_t>(mostBytes))));
}

} // namespace

Result<Input> Input::open(const InputFile& file) {
    Result<Transcoder> transcoder = Transcoder::from(file.encoding);
    if (!transcoder) {
        return fail(transcoder.error());
    }
    if (file.path.empty() || file.path == "-") {
        return Input(STDIN_FILENO, "standard input", std::move(*transcoder));
    }
    const int descriptor = ::open(file.path.c_str(), O_RDONLY);
    if (descriptor < 0) {
        return fail(fmt::format("cannot open {}: {}", file.path, std::strerror(errno)));
    }
    return Input(descriptor, file.path, std::move(*transcoder));
}

Input::Input(Input&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)),
      transcoder_(std::move(other.transcoder_)), unreadText_(std::move(other.unreadText_)),
      bytesRead_(other.bytesRead_), ended_(other.ended_) {}

Input::~Input() {
    if (descriptor_ > STDIN_FILENO) {
        ::close(descriptor_);
    }
}

Result<void> Input::readMore() {
    std::array<char, kChunkBytes> buffer;
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count < 0) {
        return errno == EINTR ? Result<void>() : fail(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
    }
    const bool hadGuess = !transcoder_.guess().empty();
    bytesRead_ += static_cast<std::size_t>(count);
    ended_ = count == 0;
    ended_ ? transcoder_.finish(unreadText_)
           : transcoder_.convert({buffer.data(), static_cast<std::size_t>(count)}, unreadText_);
    if (!hadGuess && !transcoder_.guess().empty()) {
        warn(fmt::format("{} is not plain UTF-8, and is read as {}; --encoding names another", name_,
                         transcoder_.guess()));
    }
    return {};
}

Result<std::size_t> Input::read(char* buffer, std::size_t capacity) {
    while (!ended_ && unreadText_.empty()) {
        if (const Result<void> more = readMore(); !more) {
            return fail(more.error());
        }
    }
    const std::size_t count = unreadText_.copy(buffer, capacity);
    unreadText_.erase(0, count);
    return count;
}

Result<std::optional<std::string>> Input::readLine(std::size_t mostBytes) {
    while (!ended_ && unreadText_.find('\n') == std::string::npos && unreadText_.size() <= mostBytes) {
        if (const Result<void> more = readMore(); !more) {
            return fail(more.error());
        }
    }
    if (unreadText_.empty()) {
        return std::nullopt;
    }
    std::string line = unreadText_.substr(0, unreadText_.find('\n'));
    if (line.size() > mostBytes) {
        return overLimit("a line", mostBytes);
    }
    unreadText_.erase(0, line.size() + 1);
    return line;
}

Result<std::string> Input::readAll(std::size_t mostBytes) {
    const std::uint64_t knownSize = size().value_or(0);
    unreadText_.reserve(knownSize <= mostBytes ? knownSize : 0);
    while (std::max(knownSize, bytesRead_) <= mostBytes) {
        if (ended_) {
            return std::exchange(unreadText_, {});
        }
        if (const Result<void> more = readMore(); !more) {
            return fail(more.error());
        }
    }
    return overLimit("the input", mostBytes);
}

std::optional<std::uint64_t> Input::size() const {
    struct stat status{};
    if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(status.st_size);
}

bool Input::isTerminal() const {
    return ::isatty(descriptor_) != 0;
}

Result<std::string> readText(const InputFile& file, std::size_t mostBytes) {
    return Input::open(file).and_then([&](Input input) { return input.readAll(mostBytes); });
}

} // namespace reckoner::cli
