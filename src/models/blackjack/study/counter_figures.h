#pragma once

#include "engines/blackjack/simulation/bet_plan.h"

#include <QCoreApplication>
#include <QStringList>

namespace reckoner::models {

/// What a way of betting comes to, in words.
class CounterFigures {
    Q_DECLARE_TR_FUNCTIONS(CounterFigures)

public:
    struct Heading {
        QString name;
        QString meaning;
    };

    static QList<Heading> headings();
    /// One for each heading; dashes when there is no outlook.
    static QStringList of(const std::optional<blackjack::Outlook>& outlook, const blackjack::Stakes& stakes);
    /// "+1.17%"
    static QString advantage(double share, int decimals = 2);
};

} // namespace reckoner::models
