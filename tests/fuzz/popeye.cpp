#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/writers.h"

#include <cstdlib>

// Popeye's input, and the same board back from Olive.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const auto entries = readEntries("BeginProblem\n" + std::string(reinterpret_cast<const char*>(data), size));
    for (const Entry& entry : entries.value_or(std::vector<Entry>())) {
        toText(entry, Format::Popeye);
        if (entry.format == Format::Popeye && !entry.error && entry.problem.boardComplete) {
            const auto again = readEntries(toText(entry, Format::Olive));
            if (!again || again->front().start.board != entry.start.board) {
                std::abort();
            }
        }
    }
    return 0;
}
