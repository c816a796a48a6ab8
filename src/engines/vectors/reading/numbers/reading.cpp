#include "engines/vectors/reading/numbers/reading.h"

#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::vectors {

std::string Reading::summary() const {
    const std::string count = counted(entries.size(), "entry", "entries");
    return notes.empty() ? count : fmt::format("{}: {}", count, fmt::join(notes, ", "));
}

void matchDimensions(Reading& a, Reading& b) {
    Reading& shorter = a.entries.size() < b.entries.size() ? a : b;
    if (shorter.fromUnitVectors && std::max(a.entries.size(), b.entries.size()) == 3) {
        shorter.entries.resize(3);
    }
}

} // namespace reckoner::vectors
