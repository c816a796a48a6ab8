#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/common/painted_widget.h"
#include "ui/common/picture_export.h"

#include <QAccessible>
#include <QLabel>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>

namespace reckoner::ui {
namespace {

double luminance(const QColor& color) {
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrast(const QColor& a, const QColor& b) {
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

struct TwoCoins : PaintedWidget {
    QList<PaintedPart> parts() const override { return {{"dime", {0, 0, 9, 9}}, {"penny", {10, 0, 9, 9}}}; }
};

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void textMeetsWcagAA() {
        for (const Colors& c : {lightColors(), darkColors()}) {
            QList<std::pair<QColor, QColor>> pairs = {{c.onAccent, c.accent},     {c.accent, c.accentTint},
                                                      {c.text, c.accentTint},     {c.good, c.goodTint},
                                                      {c.warning, c.warningTint}, {c.bad, c.badTint}};
            for (const QColor& ink :
                 {c.text, c.muted, c.accent, c.good, c.warning, c.bad, c.firstSeries, c.secondSeries}) {
                pairs += {{ink, c.window}, {ink, c.surface}, {ink, c.sunken}};
            }
            for (const auto& [ink, ground] : pairs) {
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
        }
    }

    void labelsShowMarkupAsText() {
        QWidget window;
        const QLabel label("<b>x</b>", &window);
        QVERIFY(test::showForTest(window));
        QCOMPARE(label.textFormat(), Qt::PlainText);
    }

    void paintedPartsHaveNames() {
        TwoCoins coins;
        const QAccessibleInterface* whole = QAccessible::queryAccessibleInterface(&coins);
        QCOMPARE(whole->childCount(), 2);
        QCOMPARE(whole->child(1)->text(QAccessible::Name), "penny");
        QCOMPARE(whole->indexOfChild(whole->child(1)), 1);
    }

    void exportedPicturesKeepTextAsText() {
        const Picture picture{{40, 20}, "<a & b>", [](QPainter& painter) {
                                  painter.fillRect(0, 0, 40, 20, Qt::red);
                                  painter.drawText(0, 10, "<&");
                              }};
        QVERIFY(QSvgRenderer(toSvg(picture)).isValid());
        QCOMPARE(toImage(picture).pixelColor(79, 39), QColor(Qt::red));
    }
};

RECKONER_TEST(ThemeTest)

} // namespace reckoner::ui

#include "theme_test.moc"
