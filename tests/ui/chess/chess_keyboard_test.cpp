#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"

#include <QAction>
#include <QUndoStack>

namespace reckoner::test {

/// Where the keyboard's focus goes, and that it can be seen.
class ChessKeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardShowsItsFocusBeforeAnyKey() {
        ChessPlayer user;
        const QImage focused = user.board().grab().toImage();
        user.find("fen").setFocus();
        QVERIFY(user.board().grab().toImage() != focused);
    }

    void theStatusLineNamesTheKeysWhileTheyAreInUse() {
        ChessPlayer user;
        user.keys("Up");
        QVERIFY(user.text("status").startsWith("K, Q, R"));
        user.click(user.at("d4"));
        QVERIFY(user.text("status").startsWith("Drag pieces"));
    }

    void theCursorOutlastsAPromotion() {
        ChessPlayer user("k7/4P3/8/8/8/8/8/7K w");
        user.keys("Alt+2, Up, Up, Up, Space, Up, Space, R");
        QCOMPARE(user.text("lastMove"), "1. e8=R+");
        QCOMPARE(user.board().focusedPart(), square("e8"));
    }

    void aWayOutIsFourTabsAwayAndLeadsBackToTheBoard() {
        ChessPlayer user("7k/8/8/8/8/8/8/K6R b");
        user.keys("Tab, Tab, Tab, Tab, Down, Return");
        QCOMPARE(user.placement(), "6k1/8/8/8/8/8/8/K6R");
        QVERIFY(user.board().hasFocus());
    }

    void theReasonsKeepACurrentRowWhenTheBoardChanges() {
        ChessPlayer user;
        user.find("reasons").setFocus(Qt::TabFocusReason);
        user.keys("Ctrl+M");
        QCOMPARE(user.find<QAbstractItemView>("reasons").currentIndex().data(),
                 "The queen on b7 attacks the king on a8.");
    }

    void anEntryOfTheLibraryOpensOnAnUndimmedBoard() {
        ChessPlayer user;
        user.keys("Alt+4");
        QVERIFY(user.find("entries").hasFocus());
        user.keys("Down, Return");
        QVERIFY(user.find("reasons").isVisible());
        QVERIFY(user.board().hasFocus());
        QCOMPARE(user.board().marks().lit, 0U);
    }

    void bothEndsOfAListHaveAKey() {
        ChessPlayer user;
        user.tab().openText("k7/8/8/8/8/8/8/K7 w - - 0 1\n1k6/8/8/8/8/8/8/K7 w - - 0 1\n2k5/8/8/8/8/8/8/K7 w - - 0 1");
        QTRY_VERIFY(user.fen().startsWith("k7/"));
        user.find("entries").setFocus();
        user.keys("End");
        QVERIFY(user.fen().startsWith("2k5/"));
        user.keys("Home");
        QVERIFY(user.fen().startsWith("k7/"));
    }

    void bothEndsOfAGameHaveAKey() {
        ChessPlayer user;
        user.tab().openText("1. e4 e5 2. Nf3");
        QTRY_VERIFY(user.fen() != ChessPlayer::kSampleFen);
        user.keys("Alt+Home");
        QCOMPARE(user.text("lastMove"), "Start");
        user.keys("Alt+End");
        QCOMPARE(user.text("lastMove"), "2. Nf3");
    }

    void undoReachesTheBoardFromItsFields() {
        ChessPlayer user;
        QAction* undo = user.tab().undoStack()->createUndoAction(&user.tab());
        undo->setShortcut(QKeySequence::Undo);
        user.tab().addAction(undo);
        user.keys("Ctrl+Shift+N, Alt+2");
        user.type("typedMove", "e4");
        user.keys("Return, Ctrl+Z");
        QCOMPARE(user.text("lastMove"), "Start");
        user.find("fen").setFocus();
        user.keys("Ctrl+Z");
        QCOMPARE(user.fen(), ChessPlayer::kSampleFen);
    }
};

RECKONER_TEST(ChessKeyboardTest)

} // namespace reckoner::test

#include "chess_keyboard_test.moc"
