#include "judge/catalog.h"
#include "judge/output/comparison.h"
#include "judge/report.h"
#include "judge/run/process_record_linux.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    const std::string_view output(reinterpret_cast<const char*>(data), size);
    reckoner::Random unused(0);
    visibleText(output, 50);
    abridged(output);
    // The same bytes as standard error and as the kernel's record.
    Usage usage;
    addProcessRecord(output, usage);
    lastErrorLine({.input = {}, .mismatch = {}, .errors = std::string(output)});
    for (const ExercisePtr& exercise : builtInExercises()) {
        const std::string input = exercise->groups().front().generate(unused).front().input;
        if (const auto mismatch = exercise->check(input, output, size % 2 == 0)) {
            formatHint(mismatch->expected, output);
            exercise->hint(input, output);
            compareLines(mismatch->expected, output, size % 2 == 0, 20);
        }
    }
    return 0;
}
