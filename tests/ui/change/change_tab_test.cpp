#include "ui/change/change_tab.h"

#include "storage/store.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/change/money/coin_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace reckoner::ui {

class ChangeTabTest : public QObject {
    Q_OBJECT

    void type(const char* name, const QString& text) {
        auto& field = test::child<QLineEdit>(*tab_, name);
        field.setFocus();
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
    }

    void click(const char* name) {
        auto& button = test::child<QAbstractButton>(*tab_, name);
        QCoreApplication::processEvents();
        QVERIFY2(button.isVisible(), name);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }

    static void press(const char* keys) { QTest::keySequence(QApplication::focusWidget(), QKeySequence(keys)); }

    bool isWhollyInView(const char* name) const {
        QCoreApplication::processEvents();
        const auto& widget = test::child<QWidget>(*tab_, name);
        const QWidget* viewport = test::child<QScrollArea>(*tab_, "scroll").viewport();
        return viewport->rect().contains(QRect(widget.mapTo(viewport, QPoint()), widget.size()));
    }

    void chooseSet(const QString& start) { QTest::keyClicks(&test::child<QComboBox>(*tab_, "set"), start); }
    QString label(const char* name) const { return test::child<QLabel>(*tab_, name).text(); }

    QStringList drawn() const {
        QStringList names;
        for (const PaintedPart& part : test::child<CoinView>(*tab_, "counter").parts()) {
            names.append(part.name);
        }
        return names;
    }

    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<ChangeTab> tab_;

private slots:
    void init() {
        store_ = std::make_unique<storage::Store>();
        tab_ = std::make_unique<ChangeTab>(TabContext{*store_});
        QVERIFY(test::showForTest(*tab_));
    }

    void cleanup() { tab_.reset(); }

    void coinsFollowTypingAndTheUnit() {
        type("amount", "32");
        QCOMPARE(drawn(), (QStringList{"1 quarter", "0 dimes", "1 nickel", "2 pennies"}));
        QCOMPARE(label("due"), "$0.32");
        click("majorUnit");
        QCOMPARE(label("amountLabel"), "Amount in dollars");
        QCOMPARE(label("headline").simplified(), "128 coins");
    }

    void aMistakeShowsInPlaceOfTheCoins() {
        type("amount", "50p");
        QVERIFY(label("mistake").contains("another currency"));
        QCOMPARE(drawn(), QStringList{"Check the field above."});
    }

    void aSaleIsRoundedAndCountedBack() {
        chooseSet("Can");
        test::choosePage(*tab_, "Sale");
        type("price", "12.93");
        type("paid", "20");
        QStringList receipt;
        for (const QLabel* part : test::child<QWidget>(*tab_, "receipt").findChildren<QLabel*>()) {
            receipt.append(part->text());
        }
        QVERIFY(receipt.join('|').contains("Rounding to 5¢|+$0.02"));
        QCOMPARE(drawn(), (QStringList{"1 × $5", "1 toonie", "1 nickel"}));
        QVERIFY(label("countBack").endsWith("1 × $5 makes $20.00"));
    }

    void anOwnSetIsShownBesideGreedy() {
        click("ownFold");
        type("setValues", "1, 3, 4");
        click("saveSet");
        click("showCounterexample");
        QCOMPARE(drawn(), (QStringList{"2 × 3; Fewest: 2 coins", "1 × 4; Largest first: 3 coins",
                                       "2 × 1; Largest first: 3 coins"}));
    }

    void thePriceIsTypedOverAfterAClickOnSale() {
        test::choosePage(*tab_, "Sale");
        QTest::keyClicks(QApplication::focusWidget(), "12.93");
        QCOMPARE(test::child<QLineEdit>(*tab_, "price").text(), "12.93");
    }

    void theUndoButtonIsForSalesOnly() {
        test::child<QAction>(*tab_, "clear").trigger();
        QVERIFY(tab_->undoStack()->canUndo());
        QVERIFY(!test::child<QPushButton>(*tab_, "undo").isEnabled());
    }

    void enterCompletesASaleAndUndoTakesItBack() {
        click("drawerFold");
        click("useDrawer");
        test::choosePage(*tab_, "Sale");
        type("price", "0.90");
        type("paid", "1");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(test::child<QSpinBox>(*tab_, "count10").value(), 9);
        QCOMPARE(test::child<QSpinBox>(*tab_, "count25").value(), 14);
        QCOMPARE(QApplication::focusWidget()->objectName(), "price");
        click("undo");
        QCOMPARE(test::child<QSpinBox>(*tab_, "count10").value(), 10);
        QCOMPARE(test::child<QLineEdit>(*tab_, "price").text(), "0.90");
    }

    void customersAreServedFromTheKeyboard() {
        press("Alt+2");
        QTest::keyClicks(QApplication::focusWidget(), "4.73");
        press("Return");
        QTest::keyClicks(QApplication::focusWidget(), "20");
        press("Return");
        QCOMPARE(label("due"), "$15.27");
        QTest::keyClicks(QApplication::focusWidget(), "19");
        QCOMPARE(label("due"), "$1.00");
        press("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().contains("4 quarters make $20.00"));
        press("Alt+2");
        QCOMPARE(test::child<QLineEdit>(*tab_, "price").selectedText(), "19");
        press("Ctrl+N");
        QCOMPARE(drawn(), QStringList{"Type the price and what was paid."});
        press("Alt+1");
        QCOMPARE(QApplication::focusWidget()->objectName(), "amount");
        QCOMPARE(label("due"), "$0.68");
    }

    void aLargeSaleInCoinsOffersNotes() {
        test::choosePage(*tab_, "Sale");
        QVERIFY(test::child<QPushButton>(*tab_, "useNotes").isHidden());
        QVERIFY(test::child<QLabel>(*tab_, "greedyCheck").isHidden());
        type("paid", "9.32");
        click("useNotes");
        QCOMPARE(drawn(), QStringList{"1 × $5"});
    }

    void theDrawerComesIntoViewAndTypingBringsTheAnswerBack() {
        chooseSet("US d");
        type("amount", "18641");
        click("drawerFold");
        click("useDrawer");
        QVERIFY(isWhollyInView("drawer") && !isWhollyInView("headline"));
        QTest::keyClicks(&test::child<QLineEdit>(*tab_, "amount"), "0");
        QVERIFY(isWhollyInView("headline"));
    }

    void tabPassesFromTheDrawersSwitchThroughItsCounts() {
        click("drawerFold");
        click("useDrawer");
        test::child<QCheckBox>(*tab_, "useDrawer").setFocus();
        for (const char* name : {"count25", "count10", "count5", "count1", "empty"}) {
            press("Tab");
            QCOMPARE(QApplication::focusWidget()->objectName(), name);
        }
    }

    void theLongestSaleFitsThePanel() {
        chooseSet("Swi");
        test::choosePage(*tab_, "Sale");
        type("price", "1111111111111.11");
        type("paid", "9999999999999");
        QVERIFY(isWhollyInView("receipt"));
    }

    void aLongPasteIsRefusedRatherThanCut() {
        auto& field = test::child<QLineEdit>(*tab_, "amount");
        field.selectAll();
        field.insert("1" + QString(change::kMaxAmountBytes, ' ') + "000");
        QVERIFY(label("mistake").contains("longer than the limit"));
    }

    void opensACaseFromTheJudge() {
        chooseSet("Jap");
        tab_->openText("41\n");
        QCOMPARE(drawn(), (QStringList{"1 quarter", "1 dime", "1 nickel", "1 penny"}));
    }

    void everyPileOfEveryCurrencyFitsWithoutOverlap() {
        auto& counter = test::child<CoinView>(*tab_, "counter");
        for (const change::Currency& currency : change::currencies()) {
            change::Pieces pieces;
            for (const change::Piece& piece : currency.pieces) {
                const bool isLargest = pieces.empty();
                pieces[piece.value] = isLargest ? change::kMaxAmount / piece.value : 4;
            }
            counter.showPieces(change::CoinSet(currency), {{"One", pieces}, {"Two", pieces}});
            counter.repaint();
            QRegion taken;
            for (const PaintedPart& part : counter.parts()) {
                QVERIFY2(counter.rect().contains(part.area) && !taken.intersects(part.area), qPrintable(part.name));
                taken += part.area;
            }
        }
    }
};

RECKONER_TEST(ChangeTabTest)

} // namespace reckoner::ui

#include "change_tab_test.moc"
