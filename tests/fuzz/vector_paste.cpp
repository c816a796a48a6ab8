#include "engines/common/encoding.h"
#include "engines/vectors/reading/paste/paste_reader.h"
#include "engines/vectors/writing/working.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto reading = vectors::readVector(decodeText({reinterpret_cast<const char*>(data), size}));
    if (!reading) {
        return 0;
    }
    const vectors::Vector reversed(reading->entries.rbegin(), reading->entries.rend());
    if (const auto analysis = vectors::analyse(reading->entries, reversed);
        analysis && vectors::writeWorking(*analysis, {}).empty()) {
        __builtin_trap();
    }
    return 0;
}
