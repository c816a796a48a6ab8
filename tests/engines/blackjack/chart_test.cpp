#include "engines/blackjack/analysis/advice.h"
#include "engines/blackjack/report/chart_export.h"
#include "engines/blackjack/report/chart_table.h"
#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <QXmlStreamReader>

#include <cmath>

namespace reckoner::blackjack {

class ChartTest : public QObject {
    Q_OBJECT

    static QString rowOf(const Chart& chart, HandKind kind, int number) {
        QStringList codes;
        for (const int up : kUpCards) {
            codes << QString::fromStdString(cellCode(*chart.find({kind, number, up})));
        }
        return codes.join(' ');
    }

private slots:
    void followsTheRules() {
        const Chart casino = computeChart(Rules::casino());
        QCOMPARE(rowOf(casino, HandKind::Hard, 12), "H H S S S H H H H H");
        QCOMPARE(rowOf(casino, HandKind::Soft, 18), "S Ds Ds Ds Ds S S H H H");
        QCOMPARE(rowOf(casino, HandKind::Pair, 9), "P P P P P S P P S S");
        QCOMPARE(rowOf(computeChart(rulesFrom("las-vegas")), HandKind::Pair, 8), "P P P P P P P P P Rp");
        QCOMPARE(rowOf(computeChart(rulesFrom("european")), HandKind::Pair, 8), "P P P P P P P P H H");
    }

    void hasOnlyTheRowsThatCanBeDealt() {
        QCOMPARE(chartKeys(Rules::classroom()).size(), 180U);
        QCOMPARE(chartKeys(Rules::casino()).size(), 160U + 80 + 100);
        QCOMPARE(chartKeys(rulesFrom("casino split-hands=1")).size(), 170U + 90);
    }

    void aPairRowAgreesWithTheAdviser() {
        const Rules rules = rulesFrom("casino decks=1 surrender=late");
        for (const ChartCell& cell : computeChart(rules).cells) {
            if (cell.key.kind == HandKind::Pair) {
                const auto hand = startingHands(rules, cell.key).front();
                const Advice advice = advise(situationOf(rules, hand, cell.key.up, rules.fullShoe()).value());
                for (const Action action : kActions) {
                    QVERIFY(std::abs(cell.values[action].value_or(9) - advice.values[action].value_or(9)) < 1e-12);
                }
            }
        }
    }

    void findsTheCellOfAHand() {
        const auto keyOf = [](const char* cards, const char* actions, Cents cash = 100) {
            return chartKeyOf(*Round::replay(Rules::casino(), 10, cash, cardsFrom(cards), *parseActions(actions)));
        };
        QVERIFY(keyOf("T,8,8,5", "") == (ChartKey{HandKind::Pair, 8, kTen}));
        QVERIFY(keyOf("T,8,8,5", "", 10) == (ChartKey{HandKind::Hard, 16, kTen}));
        QVERIFY(keyOf("4,A,2,5,3", "hit") == (ChartKey{HandKind::Soft, 16, 4}));
        QVERIFY(!keyOf("A,8,8,5", ""));
    }

    void exportsEveryCell() {
        const Chart chart = computeChart(rulesFrom("las-vegas"));
        const QStringList lines = QString::fromStdString(chartCsv(chart)).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + std::ssize(chart.cells));
        QVERIFY(lines.last().startsWith("pair,\"A,A\",A,P,split,"));

        QXmlStreamReader svg(QByteArray::fromStdString(chartSvg(chart)));
        std::size_t boxes = 0;
        while (!svg.atEnd()) {
            boxes += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"rect" ? 1 : 0;
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(boxes, 1 + chart.cells.size() + legendOf(chart).size());
    }
};

RECKONER_TEST(ChartTest)

} // namespace reckoner::blackjack

#include "chart_test.moc"
