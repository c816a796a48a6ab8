#include "engines/chess/solver/collection_check.h"

#include "engines/chess/solver/endings/endings.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {

namespace {

int gravityOf(const EntryCheck& check) {
    if (!check) {
        return 3;
    }
    if (isUnsound(check)) {
        return 4;
    }
    return check->soundness == Soundness::Unknown ? 2 : static_cast<int>(check->soundness == Soundness::Several);
}

} // namespace

bool isUnsound(const EntryCheck& check) {
    return check && check->soundness != Soundness::Sound && check->soundness != Soundness::Several &&
           check->soundness != Soundness::Unknown;
}

void CheckTally::add(const EntryCheck& check) {
    ++*std::array{&sound, &several, &unknown, &unsupported, &unsound}[gravityOf(check)];
}

std::string describe(const CheckTally& tally) {
    const auto number = [](std::size_t count) { return grouped(static_cast<std::int64_t>(count)); };
    const auto total =
        static_cast<std::int64_t>(tally.sound + tally.several + tally.unsound + tally.unknown + tally.unsupported);
    std::string text =
        fmt::format("{}: {} sound, {} unsound", counted(total, "problem"), number(tally.sound), number(tally.unsound));
    text += tally.several == 0 ? "" : fmt::format(", {} with several solutions", number(tally.several));
    text += tally.unknown == 0 ? "" : fmt::format(", {} unknown", number(tally.unknown));
    text += tally.unsupported == 0 ? "" : fmt::format(", {} unsupported", number(tally.unsupported));
    return text;
}

CheckTally checkCollection(const Collection& collection, SolveOptions options, const JobControl& control,
                           const std::function<void(std::size_t, const EntryCheck&, const std::string&)>& onChecked) {
    options.endings = options.endings != nullptr ? options.endings : std::make_shared<Endings>();
    CheckTally tally;
    for (std::size_t index = 0; index < collection.size(); ++index) {
        const auto report = [&](double share) {
            control.report((static_cast<double>(index) + share) / static_cast<double>(collection.size()));
        };
        const std::vector<Twin> twins = twinsOf(collection.row(index));
        std::vector<EntryCheck> checks;
        for (const Twin& twin : twins) {
            const auto reportTwin = [&](double share) {
                report((static_cast<double>(checks.size()) + share) / static_cast<double>(twins.size()));
            };
            checks.push_back(twin.problem.map(
                [&](const Problem& problem) { return solve(problem, options, {control.stop, reportTwin}); }));
        }
        if (control.stopRequested()) {
            break;
        }
        const auto worst = std::ranges::max_element(checks, {}, gravityOf);
        tally.add(*worst);
        onChecked(index, *worst, gravityOf(*worst) == 0 ? "" : labelOf(twins[worst - checks.begin()]));
        report(1);
    }
    return tally;
}

} // namespace reckoner::chess
