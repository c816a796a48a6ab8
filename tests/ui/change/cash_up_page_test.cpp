#include "tests/ui/change/change_tab_user.h"
#include "ui/change/sheets/cash_up_sheet.h"

#include <QAction>
#include <QClipboard>

namespace reckoner::ui {

class CashUpPageTest : public QObject, ChangeTabUser {
    Q_OBJECT

    const models::ChangeModel& model() const { return *tab_->findChild<models::ChangeModel*>(); }

    /// Each followed by Enter. The tab may still be working when the next is typed.
    static void enter(const QStringList& texts) {
        for (const QString& text : texts) {
            typeOn(text);
            press("Return");
        }
    }

    void sell(const QString& price, const QString& paid) {
        enter({price, paid});
        QTRY_COMPARE(QApplication::focusWidget()->objectName(), "price");
    }

private slots:
    void init() { QVERIFY(openAfresh()); }
    void cleanup() { tab_.reset(); }

    void aDayIsOpenedTradedAndCashedUp() {
        test::choosePage(*tab_, "Cash up");
        click("countNotes");
        enter({"", "", "", "2", "8", "30", "32", "10", "10", "50"});
        QCOMPARE(QApplication::focusWidget()->objectName(), "wantedFloat");
        QCOMPARE(label("worth25"), "$8.00");
        QCOMPARE(label("countedTotal"), "$100.00");
        QVERIFY(label("balance").startsWith("No sales were recorded"));
        click("newDay");

        sell("12.50+5", "20");
        sell("45", "50");

        press("Alt+4");
        QCOMPARE(label("worth25"), "");
        enter({"0", "1", "1", "2", "7", "28", "28", "10", "10", "50", "100"});
        QTRY_VERIFY(!model().isBusy());
        QCOMPARE(label("countedTotal"), "$162.00");
        QCOMPARE(label("balance"), "$0.50 short");
        QCOMPARE(receipt("subtotals").join('|'), "Notes|$153.00|Coins|$9.00|Counted|$162.00");
        QCOMPARE(receipt("records").join('|'), "Records|At opening|$100.00|2 sales|+$62.50|Expected|$162.50");
        QCOMPARE(receipt("banking").join('|'), "To bank|1 × $50|$50.00|2 × $5|$10.00|2 × $1|$2.00|Total|$62.00");
        QCOMPARE(receipt("kept").constLast(), "$100.00");
        click("copyCashUp");
        QVERIFY(QGuiApplication::clipboard()->text().contains("$0.50 short."));
        const Printout sheet =
            cashUpSheet(model().answer().set, model().answer().cashUp.value(), QDateTime::currentDateTime());
        QCOMPARE(toPdf(sheet).count("/Type /Page\n"), 1);

        click("newDay");
        QCOMPARE(change::worthOf(model().state().drawer()), 10'000);
        QCOMPARE(model().state().day().takings.sales, 0);
        tab_->undoStack()->undo();
        QTRY_COMPARE(label("balance"), "$0.50 short");
        QVERIFY(reopen());
        QTRY_COMPARE(label("balance"), "$0.50 short");
    }

    void aFloatMustBeMoney() {
        test::choosePage(*tab_, "Cash up");
        enter({"4", "", "", "", "much"});
        QCOMPARE(label("countedTotal"), "$1.00");
        QTRY_VERIFY(label("cashUpRemark").contains("is not an amount"));
        QVERIFY(isWhollyInView("cashUpRemark"));
        click("newDay");
        QVERIFY(!model().state().usesDrawer);
        type("counted1", "");
        press("Tab");
        QCOMPARE(QApplication::focusWidget()->objectName(), "wantedFloat");
        press("Ctrl+N");
        QCOMPARE(label("countedTotal"), "$0.00");
    }

    void aCountIsASumOfPiecesAndNeverTheirWorth() {
        test::choosePage(*tab_, "Cash up");
        enter({"40+3", "12.50"});
        QCOMPARE(label("worth25"), "$10.75");
        QCOMPARE(label("worth10"), "");
        QTRY_VERIFY(label("cashUpRemark").contains("\"12.50\" is not a number of pieces"));
        QCOMPARE(label("countedTotal"), "No answer yet");
        QVERIFY(!test::child<QAction>(*tab_, "print").isEnabled());
        click("newDay");
        QVERIFY(!model().state().usesDrawer);
        type("counted10", "125");
        QCOMPARE(label("countedTotal"), "$23.25");
        QCOMPARE(label("cashUpRemark"), "");
    }
};

RECKONER_TEST(CashUpPageTest)

} // namespace reckoner::ui

#include "cash_up_page_test.moc"
