#include "engines/chess/solver/collection_check.h"

#include "engines/chess/game/options.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {

Result<Problem> problemOf(const Entry& entry, std::optional<Stipulation> instead) {
    if (entry.error) {
        return fail(*entry.error);
    }
    const ProblemDetails& details = entry.problem;
    if (!details.unsupported.empty()) {
        return fail(details.unsupported);
    }
    if (!details.twins.empty()) {
        return fail("it has twins");
    }
    if (hasOption(details, "duplex")) {
        return fail("it is a duplex");
    }
    if (!instead && details.stipulation.empty()) {
        return fail("no stipulation is given");
    }
    const Result<Stipulation> stipulation = instead ? *instead : parseStipulation(details.stipulation);
    if (!stipulation) {
        return fail(stipulation.error());
    }
    Setup setup = entry.setupAfter(posedPly(entry));
    if (entry.followsProblemConventions() && instead) {
        setup.turn = stipulation->goal == Goal::Helpmate ? Color::Black : Color::White;
    }
    return makeProblem(setup, *stipulation, instead ? 1 : std::max(details.intendedSolutions, 1));
}

bool isUnsound(const EntryCheck& check) {
    return check && check->soundness != Soundness::Sound && check->soundness != Soundness::Unknown;
}

void CheckTally::add(const EntryCheck& check) {
    if (!check) {
        ++unsupported;
    } else if (isUnsound(check)) {
        ++unsound;
    } else {
        ++(check->soundness == Soundness::Sound ? sound : unknown);
    }
}

std::string describe(const CheckTally& tally) {
    const auto number = [](std::size_t count) { return grouped(static_cast<std::int64_t>(count)); };
    const auto total = static_cast<std::int64_t>(tally.sound + tally.unsound + tally.unknown + tally.unsupported);
    std::string text =
        fmt::format("{}: {} sound, {} unsound", counted(total, "problem"), number(tally.sound), number(tally.unsound));
    text += tally.unknown == 0 ? "" : fmt::format(", {} unknown", number(tally.unknown));
    text += tally.unsupported == 0 ? "" : fmt::format(", {} unsupported", number(tally.unsupported));
    return text;
}

CheckTally checkCollection(const Collection& collection, const SolveOptions& options, const JobControl& control,
                           const std::function<void(std::size_t, const EntryCheck&)>& onChecked) {
    CheckTally tally;
    for (std::size_t index = 0; index < collection.size(); ++index) {
        const auto report = [&](double share) {
            control.report((static_cast<double>(index) + share) / static_cast<double>(collection.size()));
        };
        const EntryCheck check = problemOf(collection.row(index)).map([&](const Problem& problem) {
            return solve(problem, options, {control.stop, report});
        });
        if (control.stopRequested()) {
            break;
        }
        tally.add(check);
        onChecked(index, check);
        report(1);
    }
    return tally;
}

} // namespace reckoner::chess
