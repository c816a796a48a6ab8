#pragma once

#include "engines/common/encoding.h"
#include "engines/common/error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace reckoner::cli {

/// What the command line says of an input.
struct InputFile {
    /// Standard input if it is empty or "-".
    std::string path = {};
    std::string encoding = {};
};

/// The text of a file. A warning tells when it was not UTF-8.
class Input {
public:
    static Result<Input> open(const InputFile& file = {});

    Input(Input&& other) noexcept;
    Input& operator=(Input&&) = delete;
    ~Input();

    /// More of the text, as soon as there is a line of it; 0 at the end.
    Result<std::size_t> read(char* buffer, std::size_t capacity);

    /// The next line, without its end; nothing at the end of input. It never waits for more than a line.
    Result<std::optional<std::string>> readLine(std::size_t mostBytes = 4096);

    /// Refused as soon as the file is known to be above the limit.
    Result<std::string> readAll(std::size_t mostBytes);

    /// Known for a regular file only.
    std::optional<std::uint64_t> size() const;
    bool isTerminal() const;

private:
    Input(int descriptor, std::string name, Transcoder transcoder)
        : descriptor_(descriptor), name_(std::move(name)), transcoder_(std::move(transcoder)) {}

    Result<void> readMore();

    int descriptor_;
    std::string name_;
    Transcoder transcoder_;
    std::string unreadText_;
    std::uint64_t bytesRead_ = 0;
    bool ended_ = false;
};

/// A whole input, as Input::readAll() gives it.
Result<std::string> readText(const InputFile& file, std::size_t mostBytes);

} // namespace reckoner::cli
