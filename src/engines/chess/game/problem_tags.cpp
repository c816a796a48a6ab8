#include "engines/chess/game/problem_tags.h"

#include "engines/chess/game/limits.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

constexpr const char* kStipulationTag = "Stipulation";
constexpr const char* kSolutionsTag = "IntendedSolutions";
/// Without it, a fairy problem would come back from a file as an orthodox one.
constexpr const char* kUnsupportedTag = "Unsupported";

} // namespace

bool isProblemTag(std::string_view name) {
    return name == kStipulationTag || name == kSolutionsTag || name == kUnsupportedTag;
}

std::vector<Tag> problemTags(const ProblemDetails& problem) {
    std::vector<Tag> tags;
    if (!problem.stipulation.empty()) {
        tags.push_back({kStipulationTag, problem.stipulation});
    }
    if (problem.intendedSolutions > 1) {
        tags.push_back({kSolutionsTag, std::to_string(problem.intendedSolutions)});
    }
    if (!problem.unsupported.empty()) {
        tags.push_back({kUnsupportedTag, problem.unsupported});
    }
    return tags;
}

void readProblemTags(Entry& entry) {
    entry.problem.stipulation = entry.tag(kStipulationTag);
    entry.problem.unsupported = entry.tag(kUnsupportedTag);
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
