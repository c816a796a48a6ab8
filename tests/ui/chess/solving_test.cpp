#include "models/chess/library/entry_list.h"
#include "models/chess/solve/solution_tree.h"
#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"

#include <QClipboard>
#include <QProgressBar>
#include <QTreeView>

namespace reckoner::test {
namespace {

constexpr const char* kTwoMover = "8/4Q3/1K2b3/4k3/8/B7/5N2/8 w";

QString olive(const QString& author, const QString& white, const QString& stipulation, const QString& more = {}) {
    return QString("---\nauthors:\n  - %1\nalgebraic:\n  white: [%2]\n  black: [Ke5, Be6]\nstipulation: \"%3\"\n%4")
        .arg(author, white, stipulation, more);
}

} // namespace

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsSolvedAndItsMovesShowOnTheBoard() {
        ChessPlayer user;
        user.open(ChessPlayer::Solve);
        user.clickOn("example");
        QTRY_VERIFY(user.text("reason").contains("1.Bc1! puts Black in zugzwang"));
        QCOMPARE(user.text("soundness"), "Sound mate in 2");
        QVERIFY(user.rows("solution").contains("Tries (2)"));

        QTRY_VERIFY(user.find("stop").property("text") != "Stop");
        user.click(user.rowWith("solution", "1.Bc1"));
        QVERIFY(user.board().board().at(square("c1")).has_value());
        user.drag("c1", "c3");
        QVERIFY(user.board().board().at(square("a3")).has_value());
        QVERIFY(user.fen().startsWith(kTwoMover));

        user.clickOn("copySolution");
        QVERIFY(QGuiApplication::clipboard()->text().contains("1.Bc1! zugzwang"));
    }

    void theProofFollowsTheDrag() {
        ChessPlayer user(kTwoMover);
        user.open(ChessPlayer::Solve);
        user.press(user.at("f2"));
        user.moveTo(user.at("h8"));
        QVERIFY(!user.text("soundness").startsWith("Sound"));
        QTRY_COMPARE(user.text("soundness"), "No solution");
        user.keys("Esc");
        user.release(user.at("h8"));
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 2");
    }

    void theStipulationCanBeChosen() {
        ChessPlayer user(kTwoMover);
        user.open(ChessPlayer::Solve);
        user.find("moveCount").setFocus();
        user.keys("Up");
        QTRY_COMPARE(user.text("soundness"), "Short: mate in 2");
        user.keys("Down");
        user.find("goal").setFocus();
        user.keys("Down, Down");
        QVERIFY(user.fen().contains(" b "));
        user.keys("Down");
        QTRY_COMPARE(user.text("soundness"), "Mate in 2");
        QVERIFY(!user.find("moveCount").isVisible());
    }

    void aHelpmateMayBeMeantToHaveSeveralSolutions() {
        ChessPlayer user("k7/7R/1K6/8/8/8/8/2R5 w");
        user.open(ChessPlayer::Solve);
        user.find("goal").setFocus();
        user.keys("Down, Down, Tab, Down, Down");
        QTRY_COMPARE(user.text("soundness"), "Sound helpmate in 1");
        user.keys("Tab, Space, Tab, Tab, Tab, Tab, Tab, Up, Up");
        QTRY_COMPARE(user.text("soundness"), "Only 1 solution of 2 intended");
    }

    void aLongHeadlineDoesNotShiftTheSolution() {
        ChessPlayer user("k7/7R/1K6/8/8/8/8/2R5 w");
        user.open(ChessPlayer::Solve);
        QTRY_COMPARE(user.find("soundness").property("role"), "display");
        const int height = user.find("soundness").height();
        user.find("goal").setFocus();
        user.keys("Down, Down, Down, Down, Down, Down");
        QTRY_COMPARE(user.text("soundness"), "Short: series mate in 1");
        QTRY_COMPARE(user.find("soundness").property("role"), "title");
        QTRY_COMPARE(user.find("soundness").height(), height);
    }

    void aHiddenKeyCanBeTried() {
        ChessPlayer user(kTwoMover);
        user.open(ChessPlayer::Solve);
        user.clickOn("hideSolution");
        QCOMPARE(user.rows("solution"), QStringList());
        QCOMPARE(user.text("reason"), "Play White's first move on the board.");
        user.drag("b6", "a7");
        QTRY_VERIFY(user.text("reason").startsWith("1.Ka7? is refuted by 1..."));
        QVERIFY(user.text("status").startsWith("1.Ka7? 1..."));
        user.keys("Esc");
        user.drag("a3", "c1");
        QTRY_COMPARE(user.text("reason"), "1.Bc1! solves it.");
        QVERIFY(user.fen().startsWith(kTwoMover));
    }

    void aLongSearchCanBeStopped() {
        ChessPlayer user;
        user.tab().openText("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - dm 30;");
        QTRY_VERIFY(user.tab().findChild<QWidget*>("stop") != nullptr);
        QCOMPARE(user.text("soundness"), "Solving…");
        QTRY_VERIFY(user.find("progress").isVisible());
        QTRY_VERIFY(user.find<QProgressBar>("progress").value() > 0);
        user.clickOn("stop");
        QTRY_COMPARE(user.text("soundness"), "Unknown");
        QCOMPARE(user.find("stop").property("text"), "Solve again");

        user.clickOn("hideSolution");
        user.drag("e2", "e4");
        QCOMPARE(user.text("reason"), "Judging that move…");
        QCOMPARE(user.find("stop").property("text"), "Stop");
        user.clickOn("stop");
        QCOMPARE(user.text("reason"), "Play White's first move on the board.");
        QCOMPARE(user.find("stop").property("text"), "Solve again");
    }

    void theLastMoveOfALongLineHasRoom() {
        ChessPlayer user;
        user.open(ChessPlayer::Solve);
        user.tab().openText("8/8/8/8/8/1k6/8/K6Q w - - dm 5;");
        QTRY_VERIFY(user.text("soundness").contains("key") || user.text("soundness").contains("in 5"));
        QTRY_VERIFY_WITH_TIMEOUT(user.find("stop").property("text") != "Stop", 60'000);
        auto& tree = user.find<QTreeView>("solution");
        tree.setFixedWidth(190);
        tree.expandAll();
        const int depth = static_cast<models::SolutionTree*>(tree.model())->depth();
        QVERIFY(depth > 5);
        QVERIFY(tree.viewport()->width() - depth * tree.indentation() >
                tree.fontMetrics().horizontalAdvance("threat: 5.Qb2#"));
    }

    void theKeyboardLeadsFromTheListIntoTheSolution() {
        ChessPlayer user;
        user.tab().openText(olive("A", "Kb6, Qe7, Ba3, Sf2", "#2").repeated(2));
        QTRY_VERIFY(user.tab().findChild<QWidget*>("entries") != nullptr);
        QVERIFY(user.find("entries").hasFocus());
        user.keys("Ctrl+F");
        QVERIFY(user.find("search").hasFocus());
        QTest::keyClicks(&user.find("search"), QString(201, ' '));
        QCOMPARE(user.find<QLineEdit>("search").text().size(), 200);
        user.keys("Return, Return");
        QTRY_VERIFY(user.rows("solution").contains("Tries (2)") && user.find("stop").property("text") != "Stop");
        user.keys("Home, Down");
        QVERIFY(user.text("status").startsWith("1.Bc1!"));
    }

    void aCollectionIsCheckedAndNothingIsSolvedAsSomethingElse() {
        const QString white = "Kb6, Qe7, Ba3, Sf2";
        ChessPlayer user;
        user.tab().openText(olive("Sound", white, "#2") + olive("Short", white, "#3") + olive("Study", white, "+") +
                            olive("Twin", white, "#2", "twins:\n  b: remove e7\n"));
        QTRY_VERIFY(user.tab().findChild<QWidget*>("entries") != nullptr);
        const QStringList details = user.rows("entries", {}, models::EntryList::DetailRole);
        QVERIFY2(details[2].startsWith("Win · ") && details[3].startsWith("#2"), qPrintable(details.join('\n')));

        user.open(ChessPlayer::Solve);
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 2");
        user.board().setFocus();
        user.keys("Alt+Down, Alt+Down");
        QCOMPARE(user.text("soundness"), "Not solved");
        user.keys("Alt+Down");
        QTRY_COMPARE(user.text("soundness"), "Sound mate in 2");

        user.open(ChessPlayer::Library);
        user.clickOn("checkAll");
        QTRY_COMPARE(user.rows("entries"), (QStringList{"Short", "Twin"}));
        QCOMPARE(user.text("counts"), "4 problems: 1 sound, 2 unsound, 1 unsupported");
    }
};

RECKONER_TEST(SolvingTest)

} // namespace reckoner::test

#include "solving_test.moc"
