#pragma once

#include <string>
#include <string_view>

namespace reckoner {

/// Turns bytes as editors save them into valid UTF-8 with \n line ends and no byte-order marks, piece by piece.
/// UTF-16 is told by its mark or its zero bytes. A byte that is not valid UTF-8 is read as Windows-1252, which
/// covers Latin-1 and files joined from both.
class TextDecoder {
public:
    /// Appends to `text`. The bytes of an unfinished character wait for the next call.
    void decode(std::string_view bytes, std::string& text);
    void finish(std::string& text);

private:
    enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big };

    static Encoding detect(std::string_view bytes);
    void consume(std::string_view bytes, bool last, std::string& text);
    std::size_t consumeUtf8(std::string_view bytes, bool last, std::string& text);
    std::size_t consumeUtf16(std::string_view bytes, bool last, std::string& text);
    void put(char32_t character, std::string& text);

    Encoding encoding_ = Encoding::Unknown;
    std::string waiting_;
    bool afterCarriageReturn_ = false;
};

std::string decodeText(std::string_view bytes);

} // namespace reckoner
