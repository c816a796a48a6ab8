#include "engines/chess/explain/account.h"

#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/oddities.h"
#include "engines/chess/notation/notation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace reckoner::chess {

std::string accountOf(const Position& position) {
    const Explanation explanation = explain(position);
    std::string text = fmt::format("{}. {}\n", headline(explanation.verdict), summary(explanation.verdict));
    std::string_view heading;
    const auto addUnder = [&](std::string_view title, std::string_view line) {
        if (std::exchange(heading, title) != title) {
            text += fmt::format("{}\n", title);
        }
        text += fmt::format("  {}\n", line);
    };
    for (const Reason& reason : explanation.reasons) {
        addUnder(topicTitle(reason.topic), reason.text);
    }
    if (!explanation.waysOut.empty()) {
        std::vector<std::string> moves;
        std::ranges::transform(explanation.waysOut, std::back_inserter(moves),
                               [&](Move move) { return toSan(position, move); });
        addUnder("Ways out", fmt::to_string(fmt::join(moves, ", ")));
    }
    for (const Oddity& oddity : odditiesOf(position.setup())) {
        addUnder(kOdditiesTitle, oddity.text);
    }
    return text;
}

} // namespace reckoner::chess
