#include "engines/common/encoding.h"
#include "engines/vectors/reading/pair_reader.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    static_cast<void>(vectors::mayHoldPair(text));
    if (const auto pair = vectors::readPair(text); pair && pair->summary.empty()) {
        __builtin_trap();
    }
    return 0;
}
