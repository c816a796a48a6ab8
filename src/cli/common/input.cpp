#include "cli/common/input.h"

#include "engines/common/text.h"

#include <fmt/core.h>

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

Result<Input> Input::open(const std::string& path) {
    if (path.empty() || path == "-") {
        return Input(STDIN_FILENO, "standard input");
    }
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return fail(fmt::format("cannot open {}: {}", path, std::strerror(errno)));
    }
    return Input(descriptor, path);
}

Input::Input(Input&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)),
      decoder_(std::move(other.decoder_)), unreadText_(std::move(other.unreadText_)), ended_(other.ended_) {}

Input::~Input() {
    if (descriptor_ > STDIN_FILENO) {
        ::close(descriptor_);
    }
}

Result<std::size_t> Input::read(char* buffer, std::size_t capacity) {
    for (;;) {
        const ssize_t count = ::read(descriptor_, buffer, capacity);
        if (count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) {
            return fail(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
        }
    }
}

Result<std::optional<std::string>> Input::readLine(std::size_t mostBytes) {
    std::array<char, 512> buffer{};
    while (!ended_ && unreadText_.find('\n') == std::string::npos && unreadText_.size() <= mostBytes) {
        const auto count = read(buffer.data(), buffer.size());
        if (!count) {
            return fail(count.error());
        }
        decoder_.decode({buffer.data(), *count}, unreadText_);
        ended_ = *count == 0;
        if (ended_) {
            decoder_.finish(unreadText_);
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

Result<std::string> readText(const std::string& path, std::size_t mostBytes) {
    auto input = Input::open(path);
    if (!input) {
        return fail(input.error());
    }
    const std::uint64_t knownSize = input->size().value_or(0);
    if (knownSize > mostBytes) {
        return overLimit("the input", mostBytes);
    }
    std::string text;
    text.reserve(knownSize);
    std::string buffer(kChunkBytes, '\0');
    TextDecoder decoder;
    for (std::size_t total = 0; total <= mostBytes;) {
        const auto count = input->read(buffer.data(), buffer.size());
        if (!count) {
            return fail(count.error());
        }
        if (*count == 0) {
            decoder.finish(text);
            return text;
        }
        total += *count;
        decoder.decode({buffer.data(), *count}, text);
    }
    return overLimit("the input", mostBytes);
}

} // namespace reckoner::cli
