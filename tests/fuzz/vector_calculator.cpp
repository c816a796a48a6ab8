#include "engines/common/encoding.h"
#include "engines/common/text.h"
#include "engines/vectors/calculator/calculator.h"
#include "engines/vectors/calculator/field_reader.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    const std::vector<std::string_view> lines = split(text, '\n');
    const Result<vectors::Reading> field = vectors::readField(lines.front());
    vectors::Calculator calculator;
    calculator.defineField(0, "a", field ? &*field : nullptr);
    for (const std::string_view line : lines) {
        const auto answer = calculator.enter(line, vectors::LineDetail::Working);
        if (answer && (answer->text.empty() || vectors::writeSteps(answer->steps, vectors::Markup::Latex).empty())) {
            __builtin_trap();
        }
    }
    return 0;
}
