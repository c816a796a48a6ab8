#include "engines/blackjack/report/dialogue.h"

#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::blackjack {

std::string narrate(const Round& round, std::size_t firstEvent) {
    constexpr std::size_t kPlayersFirstCard = 1;
    std::string lines;
    Total player;
    Total dealer;
    for (std::size_t index = 0; index < round.events().size(); ++index) {
        const Event& event = round.events()[index];
        const bool toPlayer = event.kind == Event::Kind::PlayerCard;
        Total& total = toPlayer ? player : dealer;
        total = total.plus(event.card.value(), round.rules().softAces());
        if (index >= firstEvent && index != kPlayersFirstCard) {
            lines += fmt::format("{} has {}\n", toPlayer ? "Player" : "Dealer", total.points);
        }
    }
    if (round.finished()) {
        const std::string_view winner = round.net() > 0 ? "Player wins!" : "Dealer wins!";
        lines +=
            fmt::format("{} ({} total)\n", round.net() == 0 ? "Tie!" : winner, formatMoney(round.cash() + round.net()));
    }
    return lines;
}

Result<Action> parseAnswer(std::string_view text) {
    const std::string answer = lowercase(trim(text));
    for (const Action action : {Action::Hit, Action::Stand}) {
        if (answer == actionName(action) || answer == actionName(action).substr(0, 1)) {
            return action;
        }
    }
    return fail(fmt::format("{} is not an answer; type HIT or STAND, or just H or S", quote(trim(text))));
}

} // namespace reckoner::blackjack
