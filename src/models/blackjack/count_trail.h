#pragma once

#include "engines/blackjack/play/card.h"
#include "models/blackjack/scoring/practice_record.h"

namespace reckoner::models {

/// The cards that a learner has counted since the count was last known, to show where it went wrong.
struct CountTrail {
    Q_DECLARE_TR_FUNCTIONS(CountTrail)

public:
    int start = 0;
    /// Such as the rounds.
    std::vector<std::vector<blackjack::Card>> lines;

    static int countOf(std::span<const blackjack::Card> cards);
    /// A count or a number of decks, as people type it.
    static Result<double> readNumber(const QString& text);

    int running() const;
    /// A line for each, with the count after it.
    QString text() const;
    QuizMark mark(double givenCount) const;

private:
    QString likelySlip(double error) const;
};

} // namespace reckoner::models
