#include "engines/common/encoding.h"

#include "engines/common/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace reckoner {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kReplacement = 0xFFFD;

// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
constexpr std::array<char32_t, 32> kWindowsCharacters = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

char32_t byteAt(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::size_t sequenceLength(char32_t lead) {
    if (lead < 0xC2 || lead > 0xF4) {
        return 1;
    }
    if (lead < 0xE0) {
        return 2;
    }
    return lead < 0xF0 ? 3 : 4;
}

std::optional<char32_t> decodeSequence(std::string_view bytes, std::size_t length) {
    if (length == 1 || bytes.size() < length || !std::ranges::all_of(bytes.substr(1, length - 1), isContinuationByte)) {
        return std::nullopt;
    }
    char32_t character = byteAt(bytes, 0) & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        character = (character << 6U) | (byteAt(bytes, i) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
    if (character < kSmallest[length] || character > 0x10FFFF || isSurrogate(character)) {
        return std::nullopt;
    }
    return character;
}

void appendUtf8(char32_t character, std::string& text) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6U * following)));
    for (unsigned i = following; i > 0; --i) {
        text += static_cast<char>(0x80U | ((character >> (6U * (i - 1))) & 0x3FU));
    }
}

} // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    consume(bytes, false, text);
}

void TextDecoder::finish(std::string& text) {
    consume({}, true, text);
}

TextDecoder::Encoding TextDecoder::detect(std::string_view bytes) {
    if (bytes.size() < 2) {
        return Encoding::Utf8;
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
        return Encoding::Utf16Little;
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
        return Encoding::Utf16Big;
    }
    return Encoding::Utf8;
}

void TextDecoder::consume(std::string_view bytes, bool last, std::string& text) {
    std::string joined;
    if (!waiting_.empty()) {
        joined = waiting_ + std::string(bytes);
        bytes = joined;
    }
    if (encoding_ == Encoding::Unknown && (last || bytes.size() >= 2)) {
        encoding_ = detect(bytes);
    }
    if (encoding_ != Encoding::Unknown) {
        bytes.remove_prefix(encoding_ == Encoding::Utf8 ? consumeUtf8(bytes, last, text)
                                                        : consumeUtf16(bytes, last, text));
    }
    waiting_ = bytes;
}

std::size_t TextDecoder::consumeUtf8(std::string_view bytes, bool last, std::string& text) {
    std::size_t at = 0;
    while (at < bytes.size()) {
        // Nearly all input is plain ASCII, which is copied in runs.
        std::size_t end = at;
        while (!afterCarriageReturn_ && end < bytes.size() && byteAt(bytes, end) < 0x80 && bytes[end] != '\r') {
            ++end;
        }
        if (end > at) {
            text.append(bytes.substr(at, end - at));
            at = end;
            continue;
        }
        const char32_t lead = byteAt(bytes, at);
        const std::size_t length = sequenceLength(lead);
        if (at + length > bytes.size() && !last) {
            break;
        }
        const auto character = decodeSequence(bytes.substr(at), length);
        put(character.value_or(lead >= 0x80 && lead < 0xA0 ? kWindowsCharacters[lead - 0x80] : lead), text);
        at += character ? length : 1;
    }
    return at;
}

std::size_t TextDecoder::consumeUtf16(std::string_view bytes, bool last, std::string& text) {
    const std::size_t high = encoding_ == Encoding::Utf16Big ? 0 : 1;
    const auto unitAt = [&](std::size_t at) { return (byteAt(bytes, at + high) << 8U) | byteAt(bytes, at + 1 - high); };
    std::size_t at = 0;
    for (; at + 2 <= bytes.size(); at += 2) {
        const char32_t unit = unitAt(at);
        const bool opensPair = unit >= 0xD800 && unit < 0xDC00;
        const bool hasNext = at + 4 <= bytes.size();
        if (opensPair && !hasNext && !last) {
            break;
        }
        if (opensPair && hasNext && (unitAt(at + 2) & 0xFC00U) == 0xDC00U) {
            at += 2;
            put(0x10000 + ((unit - 0xD800) << 10U) + (unitAt(at) - 0xDC00), text);
        } else {
            put(isSurrogate(unit) ? kReplacement : unit, text);
        }
    }
    if (last && at < bytes.size()) {
        // Half a character: the file was cut short, which the reader should not take for its end.
        put(kReplacement, text);
        at = bytes.size();
    }
    return at;
}

void TextDecoder::put(char32_t character, std::string& text) {
    const bool endsSameLine = character == '\n' && afterCarriageReturn_;
    afterCarriageReturn_ = character == '\r';
    if (character != kByteOrderMark && !endsSameLine) {
        appendUtf8(afterCarriageReturn_ ? U'\n' : character, text);
    }
}

std::string decodeText(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    TextDecoder decoder;
    decoder.decode(bytes, text);
    decoder.finish(text);
    return text;
}

} // namespace reckoner
