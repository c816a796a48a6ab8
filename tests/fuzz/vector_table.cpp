#include "engines/common/encoding.h"
#include "engines/vectors/exercise.h"
#include "engines/vectors/reading/table/table_reader.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    const auto table = vectors::readTable(text);
    const auto exercise = vectors::readExercise(text);
    if ((table && table->a.size() != table->b.size()) ||
        (exercise && exercise->first.size() != exercise->second.size())) {
        __builtin_trap();
    }
    return 0;
}
