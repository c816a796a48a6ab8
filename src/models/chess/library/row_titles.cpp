#include "models/chess/library/row_titles.h"

#include "engines/chess/game/puzzle.h"
#include "engines/chess/game/stipulation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <QCoreApplication>

#include <map>

namespace reckoner::models {
namespace {

constexpr std::size_t kMostSampledTitles = 40;

} // namespace

std::string sharedLeadOf(const chess::Collection& collection) {
    const std::size_t samples = std::min(collection.size(), kMostSampledTitles);
    std::map<std::string, std::size_t> leads;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const std::string title = collection.row(sample * collection.size() / samples).knownTitle();
        for (std::size_t end = 2; end < std::min<std::size_t>(title.size(), 200); ++end) {
            if (title[end - 1] == ' ' && (title[end - 2] == ',' || title[end - 2] == ':')) {
                ++leads[title.substr(0, end)];
            }
        }
    }
    std::string longest;
    for (const auto& [lead, count] : leads) {
        if (count > 1 && 3 * count > 2 * samples && lead.size() > longest.size()) {
            longest = lead;
        }
    }
    return longest;
}

QString rowTitle(const chess::Entry& entry, std::string_view sharedLead) {
    if (const std::string title = entry.knownTitle(); !title.empty()) {
        return toQt(title.starts_with(sharedLead) ? title.substr(sharedLead.size()) : title);
    }
    if (const Result<chess::Stipulation> task = chess::parseStipulation(chess::impliedStipulation(entry));
        task && chess::isPuzzle(entry)) {
        return toQt(capitalised(chess::spelledOut(*task)));
    }
    return QCoreApplication::translate("Library", "Untitled");
}

} // namespace reckoner::models
