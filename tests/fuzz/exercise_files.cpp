#include "judge/exercises/own/exercise_folder.h"
#include "judge/exercises/pattern/generation.h"
#include "judge/exercises/pattern/instance.h"
#include "judge/exercises/pattern/simplification.h"
#include "judge/exercises/statement_products.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    Exercise::Description description;
    static_cast<void>(applyOptions(std::string(bytes), description));
    hintInSource(bytes);
    escapingProducts(bytes);
    // A pattern, and after a form feed an input for it.
    const std::size_t end = std::min(bytes.find('\f'), size);
    const auto parsed = pattern::parsePattern(bytes.substr(0, end));
    if (!parsed) {
        return 0;
    }
    const std::string_view sample = bytes.substr(std::min(end + 1, size));
    simplerInputs(*parsed, sample);
    withLeadingSize(*parsed, sample, 2);
    reckoner::Random random(size);
    for (const std::string& input : generateInputs(*parsed, static_cast<pattern::Flavour>(size % 4), 2, {7}, random)) {
        static_cast<void>(readInput(*parsed, input));
    }
    return 0;
}
