#pragma once

#include "models/blackjack/history/cell_score.h"
#include "storage/blackjack_history.h"

namespace reckoner::models {

struct TableState;

/// The history of play. New rounds wait here, to be written in one transaction with the table.
class Ledger {
public:
    explicit Ledger(storage::Store& store) : history_(store) {}

    /// Enters the round that has just ended. It is written with the next save.
    void enter(const TableState& state, double roundValue);
    /// The rounds entered. They are written again, until forgetWritten() says that their transaction has held.
    bool write();
    void forgetWritten();

    /// The classroom and the casino are scored apart, since they call for different play.
    CellScores scores(blackjack::Game game) const;
    const storage::BlackjackHistory& history() const { return history_; }
    void clearHistory();

private:
    storage::BlackjackHistory history_;
    QList<storage::RoundRecord> unsavedRounds_;
    QList<storage::CellRecord> unsavedCells_;
};

} // namespace reckoner::models
