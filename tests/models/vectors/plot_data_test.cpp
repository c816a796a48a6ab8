#include "models/vectors/line_outcomes.h"
#include "models/vectors/vector_outcome.h"
#include "tests/support/test.h"

namespace reckoner::models {

class PlotDataTest : public QObject {
    Q_OBJECT

    static PlotData plotOf(const QString& a, const QString& b) {
        return *calculateVectors({VectorText{a}, VectorText{b}}, false, {}).answer.plot;
    }

private slots:
    void everydayVectorsKeepTheirScale() {
        const PlotData plot = plotOf("2 4", "6 2");
        QCOMPARE(plot.exponent, 0);
        QCOMPARE(std::ranges::find(plot.marks, PlotMark::Kind::Projection, &PlotMark::kind)->to, QVector3D(3, 1, 0));
        QCOMPARE(plot.dimensions, 2U);
    }

    void hugeAndTinyVectorsAreScaled() {
        const PlotData plot = plotOf("3e900 4e900 0", "0 0 -1e-900");
        QCOMPARE(plot.exponent, 900);
        QCOMPARE(plot.marks[0].to, QVector3D(3, 4, 0));
        QVERIFY(plot.marks[1].to.isNull());
        QCOMPARE(plot.marks[1].way, QVector3D(0, 0, -1));
    }

    void aFaintArrowFarOutOfViewIsLeftOut() {
        const LineOutcomes outcomes =
            calculateLines({vectors::Calculator()}, {"F = (90, 20)", "u = (5, 0)", "v = (3, 4)"}, 2, {});
        QStringList names;
        for (const PlotMark& mark : outcomes.answer->plot->marks) {
            names << mark.name;
        }
        QCOMPARE(names, (QStringList{"v", "u"}));
    }

    void theRunningSumEndsAtTheDotProduct() {
        const PlotData plot = plotOf("5 0 20 10 -30 5 0", "8 2 -1 2 0 1 20");
        QCOMPARE(plot.columns.size(), std::size_t{7});
        QCOMPARE(plot.columns[2].lowest, -20.0);
        QCOMPARE(plot.columns[2].sum, 20.0);
        QCOMPARE(plot.columns.back().sum, 45.0);
    }

    void productsBeyondADoubleAreScaled() {
        for (const int exponent : {-700, 700}) {
            const QString big = QString("e%1 ").arg(exponent);
            const PlotData plot = plotOf("2" + big + "0 0 1" + big, "3" + big + "1 1 -1" + big);
            QCOMPARE(plot.exponent, 2 * exponent);
            QCOMPARE(plot.columns.back().sum, 5.0);
        }
    }

    void barsAreGroupedPastTheirLimit() {
        const QString most = QString("1 ").repeated(kMostProductColumns);
        QCOMPARE(plotOf(most, most).columns.front().count, std::size_t{1});
        QCOMPARE(plotOf(most + "1", most + "1").columns.front().count, std::size_t{2});
    }

    void groupingKeepsTheExtremes() {
        const PlotData plot = plotOf(QString("1 ").repeated(10'000) + "-99", QString("1 ").repeated(10'001));
        QVERIFY(plot.columns.size() <= kMostProductColumns);
        QCOMPARE(plot.columns.back().first + plot.columns.back().count, std::size_t{10'001});
        QCOMPARE(plot.columns.back().lowest, -99.0);
        QCOMPARE(plot.columns.back().highestSum, 10'000.0);
    }
};

RECKONER_TEST(PlotDataTest)

} // namespace reckoner::models

#include "plot_data_test.moc"
