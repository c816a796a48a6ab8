#pragma once

#include "engines/common/encoding.h"
#include "engines/common/error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace reckoner::cli {

/// A file, or standard input when the path is empty or "-".
class Input {
public:
    static Result<Input> open(const std::string& path);

    Input(Input&& other) noexcept;
    Input& operator=(Input&&) = delete;
    ~Input();

    /// Raw bytes, as soon as there are any; 0 at the end.
    Result<std::size_t> read(char* buffer, std::size_t capacity);

    /// The next line, decoded and without its end; nothing at the end of input. It never waits for more than a line.
    Result<std::optional<std::string>> readLine(std::size_t mostBytes = 4096);

    /// Known for a regular file only.
    std::optional<std::uint64_t> size() const;
    bool isTerminal() const;

private:
    Input(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

    int descriptor_;
    std::string name_;
    TextDecoder decoder_;
    std::string unreadText_;
    bool ended_ = false;
};

/// A whole input, decoded. One above the limit is refused as soon as that is known.
Result<std::string> readText(const std::string& path, std::size_t mostBytes);

} // namespace reckoner::cli
