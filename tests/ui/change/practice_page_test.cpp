#include "engines/change/making/change_maker.h"
#include "models/common/strings.h"
#include "tests/support/question_answerer.h"
#include "tests/ui/change/change_tab_user.h"
#include "ui/change/sheets/worksheet.h"

#include <set>

namespace reckoner::ui {

class PracticePageTest : public QObject, ChangeTabUser {
    Q_OBJECT

    models::ChangePractice& practice() const { return *tab_->findChild<models::ChangePractice*>(); }
    change::PracticeSale sale() const { return practice().sale().value(); }

    QPoint placeOf(const char* widgetName, const QString& start) const {
        QCoreApplication::processEvents();
        const auto& widget = test::child<PaintedWidget>(*tab_, widgetName);
        for (const PaintedPart& part : widget.parts()) {
            if (part.name == start || (part.name.contains(';') && part.name.contains(start))) {
                return widget.mapTo(tab_.get(), part.area.center());
            }
        }
        qFatal("there is no %s", qPrintable(start));
    }

    QPoint inTray(change::Money value) const {
        return placeOf("tray", toQt(change::formatBriefly(practice().set().currency(), value)));
    }
    void clickAt(QPoint point) const { QTest::mouseClick(tab_->windowHandle(), Qt::LeftButton, {}, point); }

    void drag(QPoint from, QPoint to, const char* keyOnTheWay = nullptr) const {
        QTest::mousePress(tab_->windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(tab_->windowHandle(), to);
        const auto& carried = test::child<QWidget>(*tab_, "carriedPiece");
        QCOMPARE(carried.mapTo(tab_.get(), carried.rect().center()), to);
        if (keyOnTheWay != nullptr) {
            press(keyOnTheWay);
        }
        QTest::mouseRelease(tab_->windowHandle(), Qt::LeftButton, {}, to);
    }

    QPoint onCounter() const {
        return test::child<QWidget>(*tab_, "practiceCounter").mapTo(tab_.get(), QPoint(400, 100));
    }

    static std::vector<change::Money> oneByOne(const change::Pieces& pieces) {
        std::vector<change::Money> values;
        for (const auto& [value, count] : pieces) {
            values.insert(values.begin(), static_cast<std::size_t>(count), value);
        }
        return values;
    }

    void layByKeys(const change::Pieces& pieces) {
        const change::Values tray = practice().tray();
        for (const change::Money value : oneByOne(pieces)) {
            press("Home");
            for (auto smaller = std::ranges::count_if(tray, [&](change::Money other) { return other < value; });
                 smaller > 0; --smaller) {
                press("Right");
            }
            press("Space");
        }
    }

private slots:
    void init() {
        QVERIFY(openAfresh());
        chooseSet("Pou");
        test::choosePage(*tab_, "Practise");
    }

    void cleanup() { tab_.reset(); }

    void aRoundIsPlayedWithTheMouse() {
        const change::PracticeSale first = sale();
        QCOMPARE(label("task"), "Give the change from £1.00.");
        const std::vector<change::Money> best = oneByOne(first.fewest);
        drag(inTray(best.front()), onCounter());
        for (std::size_t index = 1; index < best.size(); ++index) {
            clickAt(inTray(best[index]));
        }
        QVERIFY(label("runningCount").endsWith(" £1.00") && label("runningCount").contains("make"));
        click("proceed");
        QCOMPARE(label("verdictHeadline"), "Right");
        QVERIFY(label("score").startsWith("1 of 1"));
        click("proceed");
        QVERIFY(sale().price != first.price && practice().laid().empty());
    }

    void aPieceIsLaidOnlyOnTheCounterAndCanBeTakenBack() {
        drag(inTray(5), QPoint(tab_->width() - 40, 200));
        drag(inTray(5), onCounter(), "Esc");
        QVERIFY(practice().laid().empty());
        for (const change::Money value : {5, 20, 1}) {
            clickAt(inTray(value));
        }
        clickAt(placeOf("practiceCounter", "They pay"));
        clickAt(placeOf("practiceCounter", "20p"));
        QCOMPARE(practice().laid(), (std::vector<change::Money>{5, 1}));
        press("Backspace");
        QCOMPARE(practice().laid(), std::vector<change::Money>{5});
        press("Ctrl+N");
        QVERIFY(practice().laid().empty());
    }

    void aClickOnTheBareCounterGivesTheKeysToTheTray() {
        test::child<QWidget>(*tab_, "level").setFocus();
        clickAt(onCounter());
        press("Space");
        QCOMPARE(practice().laid(), std::vector<change::Money>{1});
    }

    void aRoundIsPlayedFromTheKeyboard() {
        QTest::keyClicks(&test::child<QComboBox>(*tab_, "level"), "Awk");
        press("Alt+3");
        press("Return");
        QCOMPARE(practice().score().asked, 0);

        while (sale().due() == 5) {
            press("Space");
            press("Return");
            press("Return");
            practice().startOver();
        }
        layByKeys(change::fewestPieces(practice().tray(), sale().due() - 5).value());
        press("Return");
        QCOMPARE(label("verdictHeadline"), "5p short");
        QVERIFY(drawn("practiceCounter").constFirst().contains("Best: "));
        layByKeys({{1, 5}});
        press("Return");
        QCOMPARE(label("verdictHeadline"),
                 toQt("Right, but " + change::describeCount(practice().set(), sale().fewest) + " would do"));
        QVERIFY(label("score").startsWith("0 of 1"));

        press("Return");
        layByKeys(sale().fewest);
        press("Return");
        QCOMPARE(label("verdictHeadline"), "Right");
        QVERIFY(reopen());
        QVERIFY(label("score").startsWith("1 of 2"));

        for (const auto& [answer, left] : {std::pair{QMessageBox::RejectRole, 2}, {QMessageBox::DestructiveRole, 0}}) {
            const test::QuestionAnswerer answerer(answer);
            test::child<QAbstractButton>(*tab_, "startOver").click();
            QCOMPARE(practice().score().asked, left);
        }
        QCOMPARE(practice().state().level, change::Level::Awkward);
    }

    void aSetTooHeavyToPractiseWithSaysSo() {
        click("ownFold");
        type("setCoins", "1 29999 30000");
        press("Return");
        QVERIFY(drawn("practiceCounter").constFirst().contains("too large to practise with"));
        press("Alt+3");
        press("Space");
        press("Return");
        QCOMPARE(practice().score().asked, 0);
    }

    void theWorksheetHasPicturesAndEndsWithTheAnswers() {
        practice().setSalesOnASheet(7);
        const Printout sheet = changeWorksheet(practice().worksheet().value());
        QCOMPARE(sheet.pageCount, 3);
        const QByteArray pdf = toPdf(sheet);
        QCOMPARE(pdf.count("/Type /Page\n"), 3);
        QVERIFY(pdf.count("/Subtype /Image") >= std::ssize(practice().tray()));
    }

    void aLongWorksheetStoresEachPieceOnce() {
        practice().setSalesOnASheet(models::kMostSalesOnASheet);
        practice().setLevel(change::kLevels.back());
        const models::ChangeWorksheet sheet = practice().worksheet().value();
        std::set<change::Money> pieces(sheet.tray.begin(), sheet.tray.end());
        for (const change::PracticeSale& sale : sheet.sales) {
            for (const auto& [value, count] : sale.payment) {
                pieces.insert(value);
            }
        }
        // A picture and its mask.
        QCOMPARE(toPdf(changeWorksheet(sheet)).count("/Subtype /Image"), 2 * std::ssize(pieces));
    }
};

RECKONER_TEST(PracticePageTest)

} // namespace reckoner::ui

#include "practice_page_test.moc"
