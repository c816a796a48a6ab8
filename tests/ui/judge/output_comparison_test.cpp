#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/judge/report/output_comparison.h"

#include <QLabel>

namespace reckoner::ui {

class OutputComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void aLineIsCutOnlyIfBothDoNotFit() {
        const std::string longer(40, 'x');
        QWidget page;
        OutputComparison view(&page);
        QVERIFY(test::showForTest(page));
        const auto showsWhole = [&](const std::string& actual) {
            view.compare({.expected = longer, .actual = actual}, false);
            const QList<QLabel*> cells = view.findChildren<QLabel*>();
            view.resize(70 * cells.back()->fontMetrics().horizontalAdvance('0'), 100);
            QCoreApplication::processEvents();
            return std::ranges::any_of(cells, [&](const QLabel* cell) {
                return cell->text().toStdString() == longer && cell->width() >= cell->sizeHint().width();
            });
        };
        QVERIFY(showsWhole("y"));
        QVERIFY(!showsWhole(std::string(40, 'y')));
    }
};

RECKONER_TEST(OutputComparisonTest)

} // namespace reckoner::ui

#include "output_comparison_test.moc"
