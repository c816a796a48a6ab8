#include "engines/chess/game/problem_tags.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/game/options.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

constexpr const char* kStipulationTag = "Stipulation";
constexpr const char* kSolutionsTag = "IntendedSolutions";
constexpr const char* kKeysTag = "IntendedKeys";
/// "b: Move e3 f2 | c: Remove a1"
constexpr const char* kTwinsTag = "Twins";
/// "Duplex | NoCastling h1"
constexpr const char* kOptionsTag = "Options";
/// Without it, a fairy problem would come back from a file as an orthodox one.
constexpr const char* kUnsupportedTag = "Unsupported";

std::vector<std::string> itemsBetweenBars(std::string_view text) {
    std::vector<std::string> items;
    for (const std::string_view item : split(text, '|')) {
        if (!trim(item).empty()) {
            items.emplace_back(trim(item));
        }
    }
    return items;
}

} // namespace

bool isProblemTag(std::string_view name) {
    return name == kStipulationTag || name == kSolutionsTag || name == kKeysTag || name == kTwinsTag ||
           name == kOptionsTag || name == kUnsupportedTag;
}

std::vector<Tag> problemTags(const ProblemDetails& problem) {
    std::vector<Tag> tags;
    if (!problem.stipulation.empty()) {
        tags.push_back({kStipulationTag, problem.stipulation});
    }
    if (problem.intendedSolutions > 0) {
        tags.push_back({kSolutionsTag, std::to_string(problem.intendedSolutions)});
    }
    if (problem.intendedKeys > 0) {
        tags.push_back({kKeysTag, std::to_string(problem.intendedKeys)});
    }
    std::vector<std::string> twins;
    for (const Tag& twin : problem.twins) {
        twins.push_back(twin.name + ": " + twin.value);
    }
    if (!twins.empty()) {
        tags.push_back({kTwinsTag, fmt::to_string(fmt::join(twins, " | "))});
    }
    if (!problem.options.empty()) {
        tags.push_back({kOptionsTag, fmt::to_string(fmt::join(problem.options, " | "))});
    }
    if (!problem.unsupported.empty()) {
        tags.push_back({kUnsupportedTag, problem.unsupported});
    }
    return tags;
}

void readProblemTags(Entry& entry) {
    if (std::ranges::none_of(entry.tags, isProblemTag, &Tag::name)) {
        return;
    }
    entry.problem.stipulation = entry.tag(kStipulationTag);
    entry.problem.options = itemsBetweenBars(entry.tag(kOptionsTag));
    for (const std::string_view twin : itemsBetweenBars(entry.tag(kTwinsTag))) {
        const std::string_view letter = twin.substr(0, twin.find(':'));
        entry.problem.twins.push_back(
            {std::string(trim(letter)), std::string(trim(twin.substr(std::min(letter.size() + 1, twin.size()))))});
    }
    entry.problem.unsupported = entry.tag(kUnsupportedTag);
    if (entry.problem.unsupported.empty() && !entry.problem.options.empty()) {
        entry.problem.unsupported = whyUnsupported(entry);
    }
    entry.problem.intendedKeys =
        std::clamp(parseInteger<int>(entry.tag(kKeysTag)).value_or(0), 0, limits::kIntendedSolutions);
    const std::string_view written = entry.tag(kSolutionsTag);
    if (const int count = parseInteger<int>(written).value_or(0); count >= 1 && count <= limits::kIntendedSolutions) {
        entry.problem.intendedSolutions = count;
    } else if (!written.empty()) {
        entry.warnings.push_back({unreadSolutionCount(written), entry.line});
    }
}

std::string unreadSolutionCount(std::string_view text) {
    return fmt::format("the intended solutions {} are ignored: they must number from 1 to {}", quote(text),
                       grouped(limits::kIntendedSolutions));
}

} // namespace reckoner::chess
