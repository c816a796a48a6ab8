#include "judge/exercises/blackjack/audit.h"
#include "judge/output/comparison.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    const std::string output =
        "How much money are you bringing: " + std::string(reinterpret_cast<const char*>(data), size);
    for (const bool strict : {false, true}) {
        if (const auto fault = auditBlackjack("10\nHIT\nSTAND\nmaybe\nHIT\nHIT\nSTAND\n", output, strict)) {
            compareLines(fault->expected, fault->actual, strict, 20);
        }
    }
    return 0;
}
