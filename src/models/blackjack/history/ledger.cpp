#include "models/blackjack/history/ledger.h"

#include "engines/blackjack/play/rules_text.h"
#include "engines/blackjack/report/chart_table.h"
#include "models/common/strings.h"

#include <QDateTime>

namespace reckoner::models {
namespace {

/// Scores against the exact cards go by the game's name alone.
QString scoreSheet(blackjack::Game game, Standard standard) {
    const QString name = toQt(gameName(game));
    return standard == Standard::Exact ? name : name + ' ' + idOf(standard);
}

} // namespace

Ledger::Entry Ledger::enter(const blackjack::Round& round, blackjack::Cents bankroll, Standard standard) {
    return unsavedRounds_.emplace_back(std::make_shared<storage::RoundRecord>(
        storage::RoundRecord{.playedAt = QDateTime::currentSecsSinceEpoch(),
                             .rules = toQt(blackjack::formatRules(round.rules())),
                             .bet = round.bet(),
                             .cards = toQt(blackjack::formatCards(round.listedCards())),
                             .actions = toQt(blackjack::formatActions(round.actions())),
                             .net = round.net(),
                             .bankroll = bankroll,
                             .standard = idOf(standard)}));
}

void Ledger::enterMarks(const Entry& entry, blackjack::Game game, std::span<const Decision> decisions,
                        double roundValue) {
    const auto bet = static_cast<double>(entry->bet);
    entry->expected = roundValue * bet;
    for (const Decision& decision : decisions) {
        const int mistakes = decision.isMistake() ? 1 : 0;
        const double cost = mistakes * decision.cost * bet;
        ++entry->decisions;
        entry->mistakes += mistakes;
        entry->mistakeCost += cost;
        if (const auto& cell = decision.cell) {
            unsavedCells_.append({scoreSheet(game, decision.standard), toQt(kindName(cell->kind)), cell->number,
                                  cell->up, 1, mistakes, cost});
        }
    }
    if (!unsavedRounds_.contains(entry)) {
        unsavedMarks_.append(entry);
    }
}

void Ledger::enterDrill(const blackjack::Rules& rules, std::span<const blackjack::Card> cards, const Decision& decision,
                        blackjack::Cents bankroll) {
    unsavedRounds_.append(
        std::make_shared<storage::RoundRecord>(storage::RoundRecord{.playedAt = QDateTime::currentSecsSinceEpoch(),
                                                                    .rules = toQt(blackjack::formatRules(rules)),
                                                                    .drill = true,
                                                                    .cards = toQt(blackjack::formatCards(cards)),
                                                                    .actions = toQt(actionName(decision.taken)),
                                                                    .bankroll = bankroll,
                                                                    .standard = idOf(decision.standard)}));
    enterMarks(unsavedRounds_.last(), rules.game, std::span(&decision, 1), 0);
}

bool Ledger::write() {
    const auto addRound = [this](const Entry& entry) {
        entry->id = history_.add(*entry);
        return entry->id != 0;
    };
    return std::ranges::all_of(unsavedRounds_, addRound) &&
           std::ranges::all_of(unsavedMarks_, [this](const Entry& entry) { return history_.setMarks(*entry); }) &&
           std::ranges::all_of(unsavedCells_, [this](const auto& cell) { return history_.add(cell); });
}

void Ledger::forgetWritten() {
    unsavedRounds_.clear();
    unsavedMarks_.clear();
    unsavedCells_.clear();
}

CellScores Ledger::scores(blackjack::Game game, Standard standard) const {
    CellScores scores;
    for (const storage::CellRecord& cell : history_.cells(scoreSheet(game, standard))) {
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
