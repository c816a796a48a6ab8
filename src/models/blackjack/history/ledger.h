#pragma once

#include "models/blackjack/scoring/cell_score.h"
#include "models/blackjack/scoring/decision.h"
#include "storage/blackjack_history.h"

#include <memory>

namespace reckoner::models {

/// The history of play. New rounds wait here, to be written in one transaction with the table.
class Ledger {
public:
    explicit Ledger(storage::Store& store) : history_(store) {}

    using Entry = std::shared_ptr<storage::RoundRecord>;

    /// Enters the round that has just ended. It is written with the next save, even if its marks are still to come.
    Entry enter(const blackjack::Round& round, blackjack::Cents bankroll, Standard standard);
    void enterMarks(const Entry& entry, blackjack::Game game, std::span<const Decision> decisions, double roundValue);
    void enterDrill(const blackjack::Rules& rules, std::span<const blackjack::Card> cards, const Decision& decision,
                    blackjack::Cents bankroll);
    /// The rounds entered. They are written again, until forgetWritten() says that their transaction has held.
    bool write();
    void forgetWritten();

    /// The classroom and the casino are scored apart, since they call for different play, and so is each standard.
    CellScores scores(blackjack::Game game, Standard standard) const;
    const storage::BlackjackHistory& history() const { return history_; }
    void clearHistory();

private:
    storage::BlackjackHistory history_;
    QList<Entry> unsavedRounds_;
    /// Marked after they were saved.
    QList<Entry> unsavedMarks_;
    QList<storage::CellRecord> unsavedCells_;
};

} // namespace reckoner::models
