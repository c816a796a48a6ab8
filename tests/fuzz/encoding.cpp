#include "engines/common/encoding.h"
#include "engines/common/markup.h"
#include "engines/common/text.h"

#include <cstdint>
#include <cstdlib>

// However the bytes are cut into pieces, the text is valid, and has only one kind of line end.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::string whole = decodeText(bytes);

    const std::size_t pieceSize = 1 + size % 7;
    Transcoder transcoder;
    std::string pieced;
    for (std::size_t start = 0; start < size; start += pieceSize) {
        transcoder.convert(bytes.substr(start, pieceSize), pieced);
    }
    transcoder.finish(pieced);

    if (validUtf8(pieced) != pieced || whole.find('\r') != std::string::npos ||
        escapeXml(whole).find('<') != std::string::npos) {
        std::abort();
    }
    if (const auto number = parseInteger<int>(whole); number && parseInteger<int>(std::to_string(*number)) != number) {
        std::abort();
    }
    return 0;
}
