#include "engines/chess/formats/olive/olive_reader.h"

#include "engines/chess/formats/olive/olive_entry.h"
#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::chess {
namespace {

bool isDocumentMarker(std::string_view line) {
    return (line.starts_with("---") || line.starts_with("...")) && (line.size() == 3 || isSpace(line[3]));
}

bool startsWithOliveKey(std::string_view line) {
    constexpr std::array<std::string_view, 18> kKeys{
        "title",       "algebraic", "ash",         "authors", "award",
        "comments",    "date",      "distinction", "id",      "intended-solutions",
        "keywords",    "options",   "solution",    "source",  "source-id",
        "stipulation", "legend",    "twins"};
    const std::size_t colon = line.find(':');
    return colon != std::string_view::npos && std::ranges::find(kKeys, line.substr(0, colon)) != kKeys.end();
}

} // namespace

bool looksLikeOlive(std::string_view text) {
    constexpr std::size_t kEnough = 8192;
    text = text.substr(0, kEnough);
    bool hasMarker = false;
    for (std::string_view line : split(text, '\n')) {
        if (isDocumentMarker(line)) {
            hasMarker = true;
            line.remove_prefix(3);
        }
        line = trim(line);
        if (!line.empty() && !line.starts_with('#') && !line.starts_with('%')) {
            return startsWithOliveKey(line) || (hasMarker && text.find("algebraic:") != std::string_view::npos);
        }
    }
    return false;
}

// The documents are cut apart before they are parsed, so that a fault in one costs no other.
void readOlive(std::string_view text, const std::function<bool(Entry&)>& handle) {
    std::size_t start = 0;
    std::size_t startLine = 1;
    const auto finish = [&](std::size_t end) {
        std::optional<Entry> entry = readOliveEntry(text.substr(start, end - start), startLine);
        return !entry || handle(*entry);
    };
    std::size_t line = 1;
    for (std::size_t place = 0; place < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', place), text.size());
        if (isDocumentMarker(text.substr(place, end - place))) {
            if (!finish(place)) {
                return;
            }
            start = place + 3;
            startLine = line;
        }
        place = end + 1;
    }
    finish(text.size());
}

} // namespace reckoner::chess
