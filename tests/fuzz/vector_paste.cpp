#include "engines/common/encoding.h"
#include "engines/vectors/reading/paste/paste_reader.h"
#include "engines/vectors/writing/working.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    const auto mark = size % 2 == 0 ? vectors::DecimalMark::Point : vectors::DecimalMark::Comma;
    const auto unaided = vectors::readVector(text);
    const auto reading = unaided ? unaided : vectors::readVector(text, {mark, {}});
    if (!reading) {
        return 0;
    }
    const vectors::Vector reversed(reading->entries.rbegin(), reading->entries.rend());
    if (const auto analysis = vectors::analyse(reading->entries, reversed);
        analysis && vectors::writeWorking(*analysis, {}, vectors::Markup::Text).empty()) {
        __builtin_trap();
    }
    return 0;
}
