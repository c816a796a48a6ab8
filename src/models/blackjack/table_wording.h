#pragma once

#include "engines/blackjack/analysis/advice.h"
#include "models/blackjack/scoring/decision.h"
#include "models/blackjack/table/drill.h"

#include <QCoreApplication>

namespace reckoner::models {

/// How the window puts a round into words.
class TableWording {
    Q_DECLARE_TR_FUNCTIONS(TableWording)

public:
    /// "$1,250", "−$7.50"
    static QString money(blackjack::Cents amount);
    /// "+$5", "−$5", "$0"
    static QString gain(blackjack::Cents amount);
    /// "+3", "−0.54", "0"
    static QString signedNumber(double number, int decimals);
    /// "38.5%"
    static QString percent(double share);

    /// "24.6 s"
    static QString seconds(int milliseconds);

    /// "A", "10", "K"
    static QString rank(blackjack::Card card);
    static QString action(blackjack::Action action);
    static QString drill(Drill drill);
    /// "The chart"
    static QString standard(Standard standard);
    /// "Hard 16 against 10"
    static QString hand(const blackjack::ChartKey& cell);
    /// "Hard 16 against 10: Hit, not Stand"
    static QString mistake(const Decision& decision);
    /// The preset's name, if the rules have one.
    static QString tableName(const blackjack::Rules& rules);
    /// "18", "soft 18"
    static QString total(blackjack::Total total);
    /// One word; empty while the hand is pending.
    static QString result(blackjack::HandResult result);

    /// For a finished round: "You win $5", and why.
    static QString outcome(const blackjack::Round& round);
    static QString reason(const blackjack::Round& round);
    /// For an unfinished round: "Hit or stand?", and how things stand.
    static QString question(const blackjack::Round& round);
    static QString standing(const blackjack::Round& round);

    /// Which action is best, and by how much.
    static QString recommendation(const blackjack::ActionValues& values, blackjack::Cents bet);
    /// For a mistake, the right play and what was lost; otherwise a note on how the very cards differ.
    static QString judgement(const Decision& decision, blackjack::Cents bet);

private:
    static QString averageMoney(double cents);
    static QString handReason(const blackjack::Round& round);
    static QString splitReason(const blackjack::Round& round);
};

} // namespace reckoner::models
