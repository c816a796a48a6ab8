#include "tests/support/file_name_accepter.h"
#include "tests/support/test.h"
#include "tests/ui/blackjack/table_fixture.h"

#include "ui/blackjack/panel/rules_editor.h"
#include "ui/blackjack/study/chart_page.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/shortcuts.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QTemporaryDir>

namespace reckoner::test {

class BlackjackPanelTest : public QObject {
    Q_OBJECT

    using Rules = blackjack::Rules;

private slots:
    void adviceIsDrawnOnRequestOrAlways() {
        TableFixture table(Rules::classroom(), 100, "6,T,Q,T,T, 9,2,3");
        table.type(" a");
        QTRY_VERIFY(table.text("recommendation").startsWith("Stand is best"));
        QCOMPARE(table.spoken("values").last(), "Hit: −1.0000");
        QCOMPARE(table.spoken("bust"), QStringList{"A hit busts: 100.0%"});
        QCOMPARE(table.spoken("dealer").size(), 6);

        table.type("s ");
        QCOMPARE(table.text("recommendation"), "");
        table.click("always");
        QTRY_VERIFY(table.text("recommendation").startsWith("Hit is best"));
        table.reopen();
        QTRY_VERIFY(table.text("recommendation").startsWith("Hit is best"));
    }

    void aMistakeIsNamedAndShowsInTheStatistics() {
        TableFixture table(Rules::classroom(), 100, "6,T,Q,5, 9,2,3");
        table.type(" h");
        QTRY_VERIFY_WITH_TIMEOUT(
            table.text("judgement").startsWith("The chart says Stand with hard 20 against 6. Hit costs $"),
            kPatienceMs);
        table.press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(table.text("result"), "−$5");
        QCOMPARE(table.text("accuracy"), "0.0%");
        QCOMPARE(table.text("recent"), "Hard 20 against 6: Stand, not Hit");
        QCOMPARE(table.spoken("graph"), QStringList{"From $100 to $95; lowest $95, highest $100"});
        table.click("showOnChart");
        QVERIFY(table.tab().findChild<ui::ChartPage*>()->isVisible());

        table.press(Qt::Key_Escape);
        table.type(" ");
        QCOMPARE(table.text("headline"), "Hit or stand?");
        QCOMPARE(table.text("judgement"), "");
    }

    void theKeyboardAloneMovesToACasinoTable() {
        TableFixture table(Rules::classroom(), 100, "T,T,9,9");
        table.type(" ");
        table.press(Qt::Key_Comma, Qt::ControlModifier);
        table.press(Qt::Key_Tab);
        QVERIFY(table.tab().findChild<ui::RulesEditor*>()->isAncestorOf(QApplication::focusWidget()));
        table.press(Qt::Key_Down);
        QCOMPARE(table.text("pending"), "The new rules start with the next round.");
        table.press(Qt::Key_Escape);
        table.type("s2");
        QVERIFY(table.spoken().first().startsWith("Casino. Blackjack pays 3 to 2"));
        QCOMPARE(table.onCloth("Bet: "), "$15");
    }

    void clicksAndTheWheelInThePanelLeaveTheKeysToTheTable() {
        TableFixture table(Rules::casino(), 100, "T,T,9,8");
        table.click("trainerFold");
        table.click("pointOut");
        QVERIFY(!table.button("pointOut").isChecked());
        auto& drill = child<QComboBox>(table.tab(), "drill");
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&drill, &wheel);
        QCOMPARE(drill.currentIndex(), 0);
        table.type(" s");
        QVERIFY(table.spoken().last().startsWith("You win $10"));
    }

    void typedFieldsStopAtTheirLimits() {
        TableFixture table(Rules::casino(), 100, "T,T,9,8");
        table.button("rulesFold").setChecked(true);
        table.setTrainer("countMode", Qt::Key_End);
        for (const auto& [name, limit] : {std::pair("amount", 40), {"seed", 40}, {"countAnswer", 12}}) {
            auto& field = test::child<QLineEdit>(table.tab(), name);
            field.setText(QString(limit + 1, '7'));
            QCOMPARE(field.text().size(), limit);
        }
    }

    void theCountIsShownOrAskedFor() {
        TableFixture table(Rules::casino(), 100, "T,T,9,8, T,T,9,8, T,T,9,8, T,T,9,8, 2,3,4,5,6,2,3,4");
        QCOMPARE(table.text("count"), "");
        table.setTrainer("countMode", Qt::Key_Down);
        table.type(" s");
        QVERIFY(table.text("count").startsWith("Running −2"));

        table.setTrainer("countMode", Qt::Key_Down);
        table.type(" s s s");
        QCOMPARE(table.text("count"), "");
        QCOMPARE(table.text("countQuestion"), "What is the running count?");
        table.type("-8");
        table.press(Qt::Key_Return);
        QCOMPARE(table.text("verdictHeadline"), "Right: −8");
        QVERIFY(!table.onCloth("Shoe: ").contains("cards"));
        QVERIFY(table.spoken().last().startsWith("You win $10"));
        QVERIFY(table.felt().hasFocus());
    }

    void aMistakeAndAQuestionAreScrolledIntoView() {
        TableFixture table(Rules::casino(), 100, "T,T,9,8,T, T,T,9,8, T,T,9,8, 2,3,4,5,6,2,3,4");
        table.setTrainer("countMode", Qt::Key_End);
        table.button("rulesFold").toggle();
        QScrollBar& bar = *child<QScrollArea>(table.tab(), "scroll").verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 0);
        for (const char* keys : {" h", " s s"}) {
            bar.setValue(bar.maximum());
            table.type(keys);
            QTRY_COMPARE_WITH_TIMEOUT(bar.value(), 0, kPatienceMs);
        }
        QCOMPARE(table.text("countQuestion"), "What is the running count?");
    }

    void aDrillTakesOverTheTableAndGivesItBack() {
        TableFixture table(Rules::classroom(), 100, "9,2,3");
        table.type(" ");
        const QStringList round = table.spoken();
        table.setTrainer("drill", Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(table.text("standing").startsWith("You have hard"), kPatienceMs);
        table.click("stand");
        table.click("stand");
        QVERIFY(table.text("verdictReason").startsWith("That was hard") && table.text("score").contains("of 2"));
        table.click("leaveDrill");
        QCOMPARE(table.spoken(), round);
    }

    void aDrillTakesItsAnswerAfterReopening() {
        TableFixture table(Rules::casino(), 100, "9,2,3");
        table.setTrainer("drill", Qt::Key_End);
        table.reopen();
        table.type("9");
        table.press(Qt::Key_Return);
        QVERIFY(table.text("verdictReason").startsWith("The tray held"));
    }

    void oneBarLeadsToEveryPage() {
        TableFixture table(Rules::classroom(), 100, "6,T,Q,5");
        auto& bar = child<QTabBar>(table.tab(), "pageBar");
        bar.setFocus();
        for (const char* inPanel : {"exportChart", "exportCsv", "run"}) {
            table.press(Qt::Key_Right);
            QVERIFY2(bar.hasFocus() && table.button(inPanel).isVisible() && !table.felt().isVisible(), inPanel);
        }
        table.type(" ");
        table.press(Qt::Key_1, Qt::AltModifier);
        QVERIFY(table.felt().hasFocus());
        QCOMPARE(table.text("headline"), "Ready");

        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(1).center());
        QVERIFY(child<QWidget>(table.tab(), "grid").hasFocus());
        QVERIFY(bar.rect().contains(bar.tabRect(bar.count() - 1)));
    }

    void theExportKeyIsForThePageInView() {
        TableFixture table(Rules::classroom(), 100, "2");
        const QList<QAction*> actions = table.tab().actions();
        const auto found = std::ranges::find(actions, ui::exportKeys(), &QAction::shortcut);
        QVERIFY(found != actions.end());
        QCOMPARE((*found)->text(), "&Export History…");
        table.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE((*found)->text(), "&Export Chart…");
    }

    void aSecondExportOfTheChartDoesNotSilenceTheFirst() {
        TableFixture table(Rules::classroom(), 100, "2");
        table.press(Qt::Key_2, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(table.button("exportChart").isEnabled(), kPatienceMs);
        const QTemporaryDir folder;
        ui::rememberFolderOf(folder.filePath("earlier.pdf"));
        const FileNameAccepter user;
        const QSignalSpy messages(&table.tab(), &ui::Tab::message);

        table.button("exportChart").click();
        table.button("exportChart").click();
        QCOMPARE(user.dialogs(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(messages.value(0), QVariantList{"Saved blackjack-strategy.pdf"}, kPatienceMs);
        QVERIFY(QFile::remove(folder.filePath("blackjack-strategy.pdf")));
        table.button("exportChart").click();
        QCOMPARE(user.dialogs(), 2);
    }

    void theTabKeyGoesDownThePanelAndBackToTheTable() {
        TableFixture table(Rules::casino(), 100, "T,T,9,8");
        table.type(" ");
        table.button("rulesFold").toggle();
        table.button("trainerFold").toggle();
        const QStringList stops =
            QString("hit stand doubleDown always ask trainerFold pointOut drill standard countMode "
                    "rulesFold preset decks payout doubling splitHands surrender cutCard hitSoft17 peek "
                    "doubleAfterSplit resplitAces hitSplitAces charlie seed shuffle pageBar felt")
                .split(' ');
        table.tab().setFocusProxy(nullptr);
        for (const QString& stop : stops) {
            table.press(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), stop);
        }
    }

    void theAdviceButtonHandsTheKeysBack() {
        TableFixture table(Rules::classroom(), 100, "6,T,Q,5");
        table.type(" ");
        table.button("ask").setFocus();
        table.press(Qt::Key_Space);
        QVERIFY(table.felt().hasFocus());
        QTRY_VERIFY(table.text("recommendation").startsWith("Stand is best"));
    }
};

RECKONER_TEST(BlackjackPanelTest)

} // namespace reckoner::test

#include "blackjack_panel_test.moc"
