#include "judge/findings/finding.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reckoner::judge {

std::string_view findingKindName(FindingKind kind) {
    constexpr std::array<std::string_view, 6> kNames{"error", "crash", "memory", "advice", "ansi", "warning"};
    return kNames[static_cast<std::size_t>(kind)];
}

void addFindings(std::vector<Finding>& findings, const std::vector<Finding>& more) {
    for (const Finding& added : more) {
        // A fault at run time is worded by the numbers of that run, so one for each line is enough.
        const bool isOfARun = added.kind == FindingKind::Memory || added.kind == FindingKind::Crash;
        const auto repeats = [&](const Finding& known) {
            return known.kind == added.kind && known.file == added.file && known.line == added.line &&
                   (isOfARun || known.message == added.message);
        };
        if (std::ranges::none_of(findings, repeats)) {
            findings.insert(std::ranges::upper_bound(findings, added.kind, {}, &Finding::kind), added);
            findings.resize(std::min(findings.size(), kMostFindings));
        }
    }
}

std::string placeOf(const Finding& finding) {
    return finding.line == 0 ? finding.file : fmt::format("{}, line {}", finding.file, finding.line);
}

} // namespace reckoner::judge
