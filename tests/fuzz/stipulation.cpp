#include "engines/chess/game/stipulation.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const auto read = parseStipulation({reinterpret_cast<const char*>(data), size});
    if (read && (parseStipulation(toString(*read)) != read || parseStipulation(spelledOut(*read)) != read)) {
        std::abort();
    }
    return 0;
}
