#include "engines/blackjack/report/index_text.h"

#include "engines/blackjack/report/chart_table.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::blackjack {

std::string indexHand(const IndexPlay& play) {
    return play.cell ? fmt::format("{} v {}", rowLabel(*play.cell), valueLabel(play.cell->up)) : "Insurance";
}

std::string indexRule(const IndexPlay& play) {
    const std::string count = fmt::format("{}{}", play.index() > 0 ? "+" : "", play.index());
    const std::string when = play.below ? "below " + count : fmt::format("at {} or more", count);
    return fmt::format("{} {}, else {}", capitalised(std::string(actionName(play.play))), when,
                       actionName(play.otherwise));
}

std::string indexCode(const IndexPlay& play) {
    return fmt::format("{}{}{}", actionLetter(play.play), play.below ? "<" : "≥", play.index());
}

const IndexPlay* leadingIndex(const Indices& indices, const ChartCell& cell) {
    const auto found = std::ranges::find_if(indices.plays, [&cell](const IndexPlay& play) {
        return play.cell == cell.key && isConsidered(play.play, cell.values.best());
    });
    return found == indices.plays.end() ? nullptr : &*found;
}

} // namespace reckoner::blackjack
