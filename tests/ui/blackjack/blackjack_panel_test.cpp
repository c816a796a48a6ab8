#include "tests/support/test.h"
#include "tests/ui/blackjack/table_fixture.h"
#include "ui/blackjack/study/chart_view.h"
#include "ui/blackjack/study/rules_editor.h"

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace reckoner::test {

class BlackjackPanelTest : public QObject {
    Q_OBJECT

    using Rules = blackjack::Rules;

private slots:
    void adviceIsDrawnOnRequestOrAlways() {
        TableFixture table;
        table.open(Rules::classroom(), 100, "6,T,Q,T,T, 9,2,3");
        table.type(" a");
        QTRY_VERIFY(table.text("recommendation").startsWith("Stand is best"));
        QCOMPARE(table.spoken("values").last(), "Hit: −1.0000");
        QCOMPARE(table.spoken("bust"), QStringList{"A hit busts: 100.0%"});
        QCOMPARE(table.spoken("dealer").size(), 6);

        table.type("s ");
        QCOMPARE(table.text("recommendation"), "");
        table.click("always");
        QTRY_VERIFY(table.text("recommendation").startsWith("Hit is best"));
        table.open();
        QTRY_VERIFY(table.text("recommendation").startsWith("Hit is best"));
    }

    void aMistakeIsNamedAndShowsInTheStatistics() {
        TableFixture table;
        table.open(Rules::classroom(), 100, "6,T,Q,5, 9,2,3");
        table.type(" h");
        QVERIFY(table.text("judgement").startsWith("Stand was best with hard 20 against 6. Hit costs $"));
        table.click("openStatistics");
        QCOMPARE(table.text("result"), "−$5");
        QCOMPARE(table.text("accuracy"), "0.0%");
        QCOMPARE(table.spoken("graph"), QStringList{"From $100 to $95; lowest $95, highest $100"});
        table.click("showOnChart");
        QVERIFY(table.tab().findChild<ui::ChartView*>()->isVisible());

        table.press(Qt::Key_Escape);
        table.type(" ");
        QCOMPARE(table.text("headline"), "Hit or stand?");
        QCOMPARE(table.text("judgement"), "");
    }

    void theKeyboardAloneMovesToACasinoTable() {
        TableFixture table;
        table.open(Rules::classroom(), 100, "T,T,9,9");
        table.type(" ");
        table.press(Qt::Key_R, Qt::ControlModifier);
        table.press(Qt::Key_Tab);
        QVERIFY(table.tab().findChild<ui::RulesEditor*>()->isAncestorOf(QApplication::focusWidget()));
        table.press(Qt::Key_Down);
        QCOMPARE(table.text("pending"), "The new rules start with the next round.");
        table.press(Qt::Key_Escape);
        table.type("s2");
        QVERIFY(table.spoken().first().startsWith("Casino. Blackjack pays 3 to 2"));
        QCOMPARE(table.text("stake"), "$15");
    }

    void clicksAndTheWheelInThePanelLeaveTheKeysToTheTable() {
        TableFixture table;
        table.open(Rules::casino(), 100, "T,T,9,8");
        table.click("trainerFold");
        table.click("pointOut");
        QVERIFY(!table.button("pointOut").isChecked());
        auto& drill = child<QComboBox>(table.tab(), "drill");
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&drill, &wheel);
        QCOMPARE(drill.currentIndex(), 0);
        table.type(" s");
        QCOMPARE(table.text("headline"), "You win $10");
    }

    void theCountIsShownOrAskedFor() {
        TableFixture table;
        table.open(Rules::casino(), 100, "T,T,9,8, T,T,9,8, T,T,9,8, T,T,9,8, 2,3,4,5,6,2,3,4");
        table.click("trainerFold");
        auto& mode = child<QComboBox>(table.tab(), "countMode");
        QCOMPARE(table.text("count"), "");
        QTest::keyClick(&mode, Qt::Key_Down);
        table.type(" s");
        QVERIFY(table.text("count").startsWith("Running −2"));

        QTest::keyClick(&mode, Qt::Key_Down);
        table.type(" s s s");
        QCOMPARE(table.text("count"), "");
        QCOMPARE(table.text("countQuestion"), "What is the running count?");
        table.type("-8");
        table.press(Qt::Key_Return);
        QVERIFY(table.text("mark").startsWith("Right."));
        QCOMPARE(table.text("headline"), "You win $10");
        QVERIFY(table.felt().hasFocus());
    }

    void aMistakeAndAQuestionAreScrolledIntoView() {
        TableFixture table;
        table.open(Rules::casino(), 100, "T,T,9,8,T, T,T,9,8, T,T,9,8, 2,3,4,5,6,2,3,4");
        table.click("trainerFold");
        auto& mode = child<QComboBox>(table.tab(), "countMode");
        QTest::keyClick(&mode, Qt::Key_End);
        table.button("rulesFold").toggle();
        QScrollBar& bar = *child<QScrollArea>(table.tab(), "scroll").verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 0);
        for (const char* keys : {" h", " s s"}) {
            bar.setValue(bar.maximum());
            table.type(keys);
            QCOMPARE(bar.value(), 0);
        }
        QCOMPARE(table.text("countQuestion"), "What is the running count?");
        QCOMPARE(table.text("judgement"), "");
    }

    void theBankrollIsNotClippedInADrill() {
        TableFixture table;
        table.open(Rules::classroom(), 1'000'000, "2");
        table.click("trainerFold");
        QTest::keyClick(&child<QComboBox>(table.tab(), "drill"), Qt::Key_Down);
        QCOMPARE(table.text("stakeHeading"), "Drill stake");
        QCoreApplication::processEvents();
        const auto& bankroll = child<QLabel>(table.tab(), "bankroll");
        QVERIFY(bankroll.width() >= bankroll.sizeHint().width());
    }

    void aDrillIsChosenInTheTrainer() {
        TableFixture table;
        table.open(Rules::classroom(), 100, "2");
        table.press(Qt::Key_R, Qt::ControlModifier);
        table.button("shuffle").click();
        table.click("trainerFold");
        QTest::keyClick(&child<QComboBox>(table.tab(), "drill"), Qt::Key_Down);
        table.click("deal");
        table.click("stand");
        QCOMPARE(table.text("stakeHeading"), "Drill stake");
        QCOMPARE(table.text("bankroll"), "$100");
        QVERIFY(table.text("judgement").contains("was best with hard"));
    }
};

RECKONER_TEST(BlackjackPanelTest)

} // namespace reckoner::test

#include "blackjack_panel_test.moc"
