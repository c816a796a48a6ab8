#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"
#include "ui/chess/print/worksheet_pages.h"

#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace reckoner::test {

class ChessPrintingTest : public QObject {
    Q_OBJECT

    static constexpr int kAmple = 120'000;

private slots:
    void aCollectionBecomesSheetsAndAKey() {
        ChessPlayer player;
        player.tab().openText(QString("kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n").repeated(12) + "k7/8/8/8/8/8/8/K7 w");
        QTRY_COMPARE_WITH_TIMEOUT(player.placement(), "kbK5/pp6/1P6/8/8/8/8/R7", kAmple);
        QTest::keyClick(&player.tab(), Qt::Key_P, Qt::ControlModifier);
        QWidget& dialog = player.find("WorksheetDialog");
        const auto pages = [&] { return child<QLabel>(dialog, "pageCount").text(); };
        QTRY_COMPARE_WITH_TIMEOUT(pages(), "3 pages", kAmple);
        QCOMPARE(child<QLabel>(dialog, "caveat").text(), "No answer is proved for no. 13.");

        child<QSpinBox>(dialog, "lastEntry").setValue(12);
        child<QSpinBox>(dialog, "diagrams").setValue(12);
        child<QSpinBox>(dialog, "pupils").setValue(5);
        QVERIFY(!child<QPushButton>(dialog, "print").isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(pages(), "5 pages", kAmple);
        child<QTabBar>(dialog, "sheetOrKey").setCurrentIndex(1);
        QCOMPARE(pages(), "10 pages");
    }

    void everyLayoutStaysOnThePaper() {
        const chess::SheetItem item{.setup = chess::startSetup(),
                                    .caption = std::string(200, 'W'),
                                    .task = "White mates in 2",
                                    .answers = {"1. e4"},
                                    .reasons = {QString("A long reason. ").repeated(60).toStdString()}};
        const std::vector<chess::Sheet> sheets{chess::Sheet(12, item)};
        const QRect letter(30, 30, 702, 942);
        for (const int diagrams : {0, 1, 2, 5, 12}) {
            const ui::Printout pages = diagrams == 0 ? ui::answerKeyPages("T", sheets, {})
                                                     : ui::worksheetPages("T", sheets, {.diagramsOnAPage = diagrams});
            QImage blank(800, 1100, QImage::Format_RGB32);
            blank.fill(Qt::white);
            QImage page = blank;
            QPainter painter(&page);
            pages.paint(painter, letter, 0);
            QVERIFY(page != blank);
            painter.fillRect(letter.adjusted(-1, -1, 1, 1), Qt::white);
            painter.end();
            QCOMPARE(page, blank);
        }
    }
};

RECKONER_TEST(ChessPrintingTest)

} // namespace reckoner::test

#include "printing_test.moc"
