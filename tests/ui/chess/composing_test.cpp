#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableView>
#include <QTreeView>
#include <QUndoStack>

namespace reckoner::test {

class ComposingPageTest : public QObject {
    Q_OBJECT

    static constexpr const char* kMorphy = "kbK5/pp6/1P6/8/8/8/8/R7 w";

    static void waitForThePlay(ChessPlayer& user) {
        QTRY_VERIFY_WITH_TIMEOUT(user.find("stop").property("text") != "Stop", 60'000);
    }

    static void listCuresOfACook(ChessPlayer& user) {
        user.tab().openText("k7/8/1K6/8/8/7p/8/5RR1 w - - dm 1;");
        QTRY_VERIFY(user.tab().findChild<QWidget*>("cure") != nullptr && user.find("cure").isVisible());
        user.clickOn("cure");
        user.keys("Down, Down, Return");
        QTRY_VERIFY_WITH_TIMEOUT(!user.rows("cures").isEmpty(), 60'000);
    }

private slots:
    void aPieceInHandMapsTheBoard() {
        ChessPlayer user(kMorphy);
        user.open(ChessPlayer::Solve);
        user.press(user.at("a1"));
        user.moveTo(user.at("h1"));
        const ui::BoardMarks& marks = user.board().marks();
        QTRY_VERIFY(chess::contains(marks.sound, square("a1")) && chess::contains(marks.unsolvable, square("h1")));
        QVERIFY(user.text("status").contains("sound"));
        user.release(user.at("h1"));
        QCOMPARE(marks.sound | marks.unsolvable, 0U);
    }

    void aCookIsCuredAndTheCureUndone() {
        ChessPlayer user;
        listCuresOfACook(user);
        QCOMPARE(user.rows("cures").first(), "Remove the white rook on f1");
        QVERIFY(user.text("reason").startsWith("Each of these changes leaves only 1.Rg8#."));
        QCOMPARE(user.board().marks().dimmed, squares({"f1", "h3"}));
        user.click(user.rowWith("cures", "Remove"));
        QVERIFY(!user.board().board().at(square("f1")));
        user.keys("Return");
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 1");
        QCOMPARE(user.board().marks().dimmed, 0U);
        user.tab().undoStack()->undo();
        QTRY_COMPARE(user.text("soundness"), "Cooked: 2 keys");
    }

    void aCureChosenTwiceAtOnceIsMadeOnce() {
        ChessPlayer user;
        listCuresOfACook(user);
        user.click(user.rowWith("cures", "Remove"));
        const int steps = user.tab().undoStack()->count();
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        QCoreApplication::sendEvent(&user.find("cures"), &enter);
        QCoreApplication::sendEvent(&user.find("cures"), &enter);
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 1");
        QCOMPARE(user.tab().undoStack()->count(), steps + 1);
    }

    void twinsAreTypedJudgedAndShown() {
        ChessPlayer user(kMorphy);
        user.open(ChessPlayer::Solve);
        user.clickOn("moreFold");
        user.type("twinLine", "Move a1 h1; Move h5 h6");
        user.keys("Return");
        auto& twins = user.find<QComboBox>("twin");
        QTRY_COMPARE(twins.itemText(1), "b) Move a1 h1 · No solution");
        twins.setFocus();
        user.keys("Down");
        QTRY_COMPARE(user.text("soundness"), "No solution");
        QVERIFY(user.board().board().at(square("h1")) && user.fen().startsWith(kMorphy));
        user.keys("Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().contains("/7R w"));
        user.keys("Escape");
        QTRY_COMPARE(twins.currentText(), "a) Diagram · Sound mate in 2");
        user.keys("Down");
        user.click(user.at("e4"));
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 2");
        user.drag("c8", "d8");
        QCOMPARE(twins.count(), 3);
        twins.setFocus();
        user.keys("End");
        QVERIFY(user.text("reason").contains("no piece on h5"));
    }

    void aRowHoldsAVariationAndStaysOpenAcrossEdits() {
        ChessPlayer user(kMorphy);
        user.open(ChessPlayer::Solve);
        waitForThePlay(user);
        auto& tree = user.find<QTreeView>("solution");
        const auto tries = [&] { return tree.model()->index(1, 0); };
        QCOMPARE(user.rows("solution", tries()), QStringList{"1.Ra5? zugzwang but 1...a6!"});
        tree.expand(tries());
        user.drag("a1", "a2");
        waitForThePlay(user);
        QVERIFY(tree.isExpanded(tries()));

        tree.setFocus();
        user.keys("Home, Down, Down");
        QVERIFY(!user.find("whyMate").isVisible());
        user.keys("Right");
        QVERIFY(user.text("status").startsWith("1.Ra6! 1...bxa6 2.b7#"));
        user.clickOn("whyMate");
        QVERIFY(user.rows("mateReasons").join(' ').contains("b7"));
    }

    void aTwomoverIsATableAndTheKnightAnS() {
        ChessPlayer user("8/4Q3/1K2b3/4k3/8/B7/5N2/8 w");
        user.open(ChessPlayer::Solve);
        waitForThePlay(user);
        user.clickOn("moreFold");
        user.clickOn("sForKnight");
        user.clickOn("showTable");
        const QAbstractItemModel& table = *user.find<QTableView>("phases").model();
        QCOMPARE(table.headerData(0, Qt::Horizontal), "1.Bc1!");
        user.clickOn("showTable");
        user.typeFen("8/8/8/8/3N4/8/p7/k1K5 w");
        QTRY_VERIFY(user.text("reason").contains("1.Sb3#"));
    }

    void aKeyIsShownWhileCooksAreSought() {
        ChessPlayer user;
        user.tab().openText("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - dm 30;");
        QTRY_VERIFY(user.tab().findChild<QWidget*>("stop") != nullptr && user.find("stop").isVisible());
        QTRY_COMPARE(user.text("reason"), "1.Rb8#! forces mate in 1. The search for cooks goes on.");
        user.clickOn("stop");
        QTRY_COMPARE_WITH_TIMEOUT(user.text("reason"), "1.Rb8#! forces mate in 1. There may be cooks.", 60'000);
    }

    void aSearchThatEndsLeavesNoButton() {
        ChessPlayer user;
        user.tab().openText("1brrb3/5p2/1p4pK/1P1k2N1/1B1p1p2/1P3N1n/q1R3p1/4RB2 w - - dm 6;");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.tab().findChild<QWidget*>("stop") != nullptr && user.text("soundness") == "Sound mate in 6", 120'000);
        waitForThePlay(user);
        QVERIFY(!user.find("stop").isVisible());
    }

    void anEndingGetsItsMate() {
        ChessPlayer user("8/8/8/3k4/8/8/8/KR6 w");
        user.open(ChessPlayer::Solve);
        user.find("goal").setFocus();
        user.keys("Down, Down, Down");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("soundness").startsWith("Mate in 1"), 60'000);
    }
};

RECKONER_TEST(ComposingPageTest)

} // namespace reckoner::test

#include "composing_test.moc"
