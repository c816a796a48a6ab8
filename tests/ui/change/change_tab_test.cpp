#include "ui/change/change_tab.h"

#include "storage/store.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/change/money/coin_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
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
        QCOMPARE(drawn(), QStringList{"Type an amount."});
    }

    void aSaleIsRoundedAndCountedBack() {
        chooseSet("Can");
        click("saleMode");
        type("price", "12.93");
        type("paid", "20");
        QVERIFY(label("receiptLabels").contains("Rounding to 5¢"));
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

    void enterCompletesASaleAndUndoTakesItBack() {
        click("drawerFold");
        click("useDrawer");
        click("saleMode");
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

    void opensACaseFromTheJudge() {
        chooseSet("Jap");
        tab_->openText("41\n");
        QCOMPARE(drawn(), (QStringList{"1 quarter", "1 dime", "1 nickel", "1 penny"}));
    }

    void everyPileOfEveryCurrencyFitsWithoutOverlap() {
        auto& counter = test::child<CoinView>(*tab_, "counter");
        for (const coins::Currency& currency : coins::currencies()) {
            coins::Pieces pieces;
            for (const coins::Piece& piece : currency.pieces) {
                const bool isLargest = pieces.empty();
                pieces[piece.value] = isLargest ? coins::kMaxAmount / piece.value : 4;
            }
            counter.showPieces(coins::CoinSet(currency), {{"One", pieces}, {"Two", pieces}});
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
