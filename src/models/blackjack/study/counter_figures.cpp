#include "models/blackjack/study/counter_figures.h"

#include "engines/common/text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

#include <cmath>

namespace reckoner::models {

QList<CounterFigures::Heading> CounterFigures::headings() {
    return {{tr("Advantage"), tr("The average gain, as a share of the money bet")},
            {tr("Won an hour"), tr("On average")},
            {tr("Risk of ruin"), tr("The chance of ever losing the whole bankroll, playing on for ever")},
            {tr("SCORE"), tr("Dollars won in 100 rounds by $10,000 that is bet for the fastest growth")},
            {tr("N0"), tr("The rounds after which the average gain equals one standard deviation")},
            {tr("Average bet"), tr("Of the first bets")},
            {tr("Swing"), tr("The standard deviation of one round")}};
}

QStringList CounterFigures::of(const std::optional<blackjack::Outlook>& outlook, const blackjack::Stakes& stakes) {
    constexpr double kMostRoundsShown = 1e8;
    const QString none = QStringLiteral("–");
    if (!outlook || outlook->averageBet <= 0) {
        return QStringList(headings().size(), none);
    }
    const blackjack::Estimate& value = outlook->value;
    const auto dollars = [&stakes](double units) {
        return TableWording::money(std::llround(units * static_cast<double>(stakes.minimum)));
    };
    const double rounds = roundsToOvercome(value).value_or(kMostRoundsShown);
    return {advantage(value.mean / outlook->averageBet),
            TableWording::gain(hourlyWinnings(value, stakes)),
            TableWording::percent(riskOfRuin(value, stakes.bankrollUnits())),
            value.mean > 0 ? QString::number(scoreOf(value), 'f', 1) : none,
            rounds < kMostRoundsShown ? toQt(grouped(std::llround(rounds))) : none,
            dollars(outlook->averageBet),
            dollars(value.standardDeviation)};
}

QString CounterFigures::advantage(double share, int decimals) {
    return tr("%1%").arg(TableWording::signedNumber(100 * share, decimals));
}

} // namespace reckoner::models
