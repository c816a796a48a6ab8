#include "models/blackjack/history/ledger.h"

#include "engines/blackjack/play/rules_text.h"
#include "engines/blackjack/report/chart_table.h"
#include "models/blackjack/table/table_state.h"
#include "models/common/strings.h"

#include <QDateTime>

namespace reckoner::models {

void Ledger::enter(const TableState& state, double roundValue) {
    const blackjack::Round& round = *state.round;
    const double moneyBet = state.roundIsDrill ? 0 : static_cast<double>(round.bet());
    storage::RoundRecord record{.playedAt = QDateTime::currentSecsSinceEpoch(),
                                .rules = toQt(blackjack::formatRules(round.rules())),
                                .drill = state.roundIsDrill,
                                .bet = round.bet(),
                                .cards = toQt(blackjack::formatCards(round.listedCards())),
                                .actions = toQt(blackjack::formatActions(round.actions())),
                                .net = state.roundIsDrill ? 0 : round.net(),
                                .bankroll = state.bankroll,
                                .expected = roundValue * moneyBet};
    for (const Decision& decision : state.decisions) {
        const int mistakes = decision.isMistake() ? 1 : 0;
        const double cost = mistakes * decision.cost * moneyBet;
        ++record.decisions;
        record.mistakes += mistakes;
        record.mistakeCost += cost;
        if (const auto& cell = decision.cell) {
            unsavedCells_.append({toQt(gameName(round.rules().game)), toQt(kindName(cell->kind)), cell->number,
                                  cell->up, 1, mistakes, cost});
        }
    }
    unsavedRounds_.append(record);
}

bool Ledger::write() {
    const auto add = [this](const auto& record) { return history_.add(record); };
    return std::ranges::all_of(unsavedRounds_, add) && std::ranges::all_of(unsavedCells_, add);
}

void Ledger::forgetWritten() {
    unsavedRounds_.clear();
    unsavedCells_.clear();
}

CellScores Ledger::scores(blackjack::Game game) const {
    CellScores scores;
    for (const storage::CellRecord& cell : history_.cells(toQt(gameName(game)))) {
        const auto key = storedChartKey(cell.kind, cell.number, cell.up);
        if (key && cell.decisions > 0) {
            scores[*key] = {cell.decisions, std::clamp(cell.mistakes, 0, cell.decisions), cell.mistakeCost};
        }
    }
    return scores;
}

void Ledger::clearHistory() {
    if (history_.clear()) {
        forgetWritten();
    }
}

} // namespace reckoner::models
