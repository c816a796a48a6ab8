#pragma once

#include "engines/common/byte_source.h"

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace reckoner {

/// Turns a file's bytes into valid UTF-8 with \n line ends and no byte-order marks, piece by piece. From the first
/// line that is not UTF-8, ICU tells the encoding and converts it.
class Transcoder {
public:
    Transcoder() = default;
    /// For an encoding that the user named, such as "windows-1250". An empty name leaves it to ICU.
    static Result<Transcoder> from(const std::string& encoding);

    /// Appends to `text`. An unfinished line may wait for the next call.
    void convert(std::string_view bytes, std::string& text);
    void finish(std::string& text);
    std::string convertAll(std::string_view bytes);
    /// The text of `bytes`. This object must outlive it.
    ByteSource reading(ByteSource bytes);

    /// What the bytes were taken for, which the user should be told. Empty if they were UTF-8, or the user named it.
    const std::string& guess() const { return guess_; }

private:
    void consume(bool isLast, std::string& text);
    void passUtf8(bool isLast, std::string& text);
    void append(std::string_view utf8, std::string& text);

    std::shared_ptr<UConverter> converter_;
    std::string guess_;
    std::string waiting_;
    bool afterCarriageReturn_ = false;
};

/// For an argument, the clipboard and the like, where nobody can name an encoding.
std::string decodeText(std::string_view bytes);

/// Each fault becomes U+FFFD. For a program's output or a file's name, which are not to be guessed at.
std::string validUtf8(std::string_view bytes);

/// Safe for a terminal: valid, with control codes spelt out. Tabs and line ends stay, and JSON stays JSON.
std::string printable(std::string_view bytes);
/// Of a start that printable() would leave as it is.
std::size_t lengthOfPlainAscii(std::string_view bytes);

} // namespace reckoner
