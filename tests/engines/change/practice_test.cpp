#include "engines/change/making/change_maker.h"
#include "engines/change/practice/marking.h"
#include "engines/change/till/wording.h"
#include "tests/support/test.h"

#include <set>

namespace reckoner::change {

class PracticeSaleTest : public QObject {
    Q_OBJECT

    static std::vector<PracticeSale> salesIn(const CoinSet& set, Level level, std::size_t count) {
        Random random(1);
        return SaleSetter::of(set, level).value().several(random, count);
    }

private slots:
    void everySaleCanBeAnsweredFromTheTray() {
        std::vector<CoinSet> sets(currencies().begin(), currencies().end());
        for (const Values& values :
             {Values{1}, {7}, {4, 3, 1}, {9, 6}, {25, 10, 5, 1}, {1'000'000, 1}, {500, 499}, {20, 1}}) {
            sets.push_back(*CoinSet::of(plainUnits(), values));
        }
        for (const CoinSet& set : sets) {
            for (const Level level : kLevels) {
                const Values tray = SaleSetter::of(set, level)->tray();
                for (const PracticeSale& sale : salesIn(set, level, 40)) {
                    QVERIFY(sale.price > 0 && sale.due() > 0 && sale.price % set.currency().rounding == 0);
                    QCOMPARE(sale.fewest, fewestPieces(tray, sale.due()).value());
                    QVERIFY(std::ranges::includes(set.values(), valuesOf(sale.payment), std::greater()));
                }
            }
        }
    }

    void theLevelsRunFromAFewCoinsToAwkwardPayments() {
        const CoinSet dollars(currencies().front());
        QCOMPARE(SaleSetter::of(dollars, Level::Coins)->tray(), (Values{25, 10, 5, 1}));
        for (const PracticeSale& sale : salesIn(dollars, Level::FewCoins, 20)) {
            QVERIFY(sale.paid() == 100 && countOf(sale.fewest) <= 3);
        }
        for (const PracticeSale& sale : salesIn(dollars, Level::Notes, 100)) {
            QVERIFY(countOf(sale.payment) == 1 && sale.paid() >= 500 && sale.paid() <= 2'000);
        }
        for (const PracticeSale& sale : salesIn(dollars, Level::Awkward, 100)) {
            // The coins make the change rounder, and the note alone would have been enough.
            QVERIFY(sale.paid() % 100 != 0 && sale.due() % 5 == 0 && sale.price < sale.payment.begin()->first);
        }
    }

    void salesDoNotRepeat() {
        const SaleSetter setter = *SaleSetter::of(CoinSet(currencies().front()), Level::FewCoins);
        Random random(2);
        std::set<Money> prices;
        for (const PracticeSale& sale : setter.several(random, 16)) {
            prices.insert(sale.price);
            QVERIFY(setter.next(random, sale.price).price != sale.price);
        }
        QCOMPARE(prices.size(), 16U);
    }

    void aHeavySetIsRefused() {
        QVERIFY(!SaleSetter::of(*CoinSet::of(plainUnits(), {1, 29'999, 30'000}), Level::Coins));
    }

    void marksTheChange() {
        const CoinSet pounds(*findCurrency("GBP"));
        const PracticeSale sale{65, {{100, 1}}, {{20, 1}, {10, 1}, {5, 1}}};
        const auto verdict = [&](const std::vector<Money>& laid) { return describeMark(pounds, sale, tally(laid)); };
        QCOMPARE(verdict({5, 10, 20}), "Right");
        QCOMPARE(verdict({10, 20}), "5p short");
        QCOMPARE(verdict({50}), "15p too much");
        QCOMPARE(verdict({5, 10, 10, 10}), "Right, but 3 coins would do");
        QCOMPARE(explainSale(pounds.currency(), sale), "£1.00 less £0.65 is £0.35.");
        QCOMPARE(markChange({16, {{4, 6}}, {{5, 1}, {3, 1}}}, {{4, 2}}), Mark::Right);
    }

    void countsBackInTheOrderLaid() {
        QCOMPARE(countBack(CoinSet(), {55, 100, 1, {}}, {10, 10, 25}),
                 (std::vector<std::string>{"$0.55 out of $1.00", "2 dimes make $0.75", "1 quarter makes $1.00"}));
    }
};

RECKONER_TEST(PracticeSaleTest)

} // namespace reckoner::change

#include "practice_test.moc"
