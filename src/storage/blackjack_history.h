#pragma once

#include <QList>
#include <QString>

namespace reckoner::storage {

class Store;

/// A finished round. Money is in cents; the two averages keep their fractions.
struct RoundRecord {
    qint64 id = 0;
    /// Seconds since 1970, UTC.
    qint64 playedAt = 0;
    QString rules = {};
    /// A drill moves no money, so it is left out of every sum of money.
    bool drill = false;
    qint64 bet = 0;
    QString cards = {};
    QString actions = {};
    qint64 net = 0;
    /// After the round.
    qint64 bankroll = 0;
    /// What the bet wins on average from a full shoe, played best.
    double expected = 0;
    int decisions = 0;
    int mistakes = 0;
    double mistakeCost = 0;
    /// What the decisions were marked against.
    QString standard = "exact";
};

/// The decisions made in one cell of the strategy chart.
struct CellRecord {
    QString game;
    QString kind;
    int number = 0;
    int up = 0;
    int decisions = 0;
    int mistakes = 0;
    double mistakeCost = 0;
};

struct HistoryTotals {
    qint64 rounds = 0;
    qint64 drills = 0;
    qint64 won = 0;
    qint64 lost = 0;
    qint64 net = 0;
    double expected = 0;
    double mistakeCost = 0;
    qint64 decisions = 0;
    qint64 mistakes = 0;
};

/// The decisions that were marked against one standard.
struct Accuracy {
    QString standard;
    qint64 decisions = 0;
    qint64 mistakes = 0;
};

/// The bankroll over a run of rounds.
struct BankrollSpan {
    /// How many rounds had been played for money by its end.
    qint64 rounds = 0;
    qint64 lowest = 0;
    qint64 highest = 0;
    qint64 last = 0;
    /// What was brought to the table, less what was taken away: the change that the rounds do not explain.
    qint64 boughtIn = 0;
};

/// The blackjack tables of the store. Callers group their writes with Store::transaction.
class BlackjackHistory {
public:
    explicit BlackjackHistory(Store& store) : store_(store) {}

    /// Gives the new round's id, or 0.
    qint64 add(const RoundRecord& round);
    /// Rewrites what the round with this id was expected to win, and how its decisions were marked.
    bool setMarks(const RoundRecord& round);
    /// Adds to what the cell already holds.
    bool add(const CellRecord& cell);
    bool clear();

    HistoryTotals totals() const;
    QList<Accuracy> accuracy() const;
    QList<CellRecord> cells(const QString& game) const;
    /// The bankroll before the first round, and then all rounds in at most `mostSpans` runs. Empty with no rounds.
    QList<BankrollSpan> bankroll(int mostSpans) const;

    qint64 lastId() const;
    /// Oldest first.
    QList<RoundRecord> roundsAfter(qint64 id, int most) const;

private:
    Store& store_;
};

} // namespace reckoner::storage
