#include "engines/chess/formats/surplus.h"

#include "engines/chess/formats/lines/line_cursor.h"
#include "engines/chess/formats/reader.h"
#include "engines/common/encoding.h"
#include "engines/common/text.h"

#include <algorithm>
#include <tuple>

namespace reckoner::chess {
namespace {

bool holdsAnnotation(std::string_view line, Format format) {
    if (isCommentLine(trim(line))) {
        return true;
    }
    const std::size_t tagEnd = trim(line).starts_with('[') ? line.rfind("\"]") : 0;
    return format == Format::Pgn && line.find_first_of("{(;$!?", tagEnd) != std::string_view::npos;
}

} // namespace

Surplus surplusOf(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    std::vector<Entry> entries;
    const auto keepTwo = [&](Entry& entry) {
        if (!entry.error || entry.format == Format::Pgn || entry.format == Format::Olive) {
            entries.push_back(std::move(entry));
        }
        return entries.size() < 2;
    };
    // The entries before a fault count all the same.
    std::ignore = readEntries(sourceOf(text), keepTwo);
    if (entries.size() != 1) {
        return entries.empty() ? Surplus::None : Surplus::OtherEntries;
    }
    const Entry& entry = entries.front();
    if (entry.error && entry.format == Format::Pgn) {
        return Surplus::UnreadMoves;
    }
    const auto isAnnotated = [&](std::string_view line) { return holdsAnnotation(line, entry.format); };
    return entry.format == Format::Olive || std::ranges::any_of(split(text, '\n'), isAnnotated) ? Surplus::Annotations
                                                                                                : Surplus::None;
}

} // namespace reckoner::chess
