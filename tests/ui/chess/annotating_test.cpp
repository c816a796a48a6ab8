#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"
#include "ui/chess/play/move_view.h"

#include <QAction>
#include <QWheelEvent>

namespace reckoner::test {

class AnnotatingTest : public QObject {
    Q_OBJECT

    static void openGame(ChessPlayer& user, const QString& pgn) {
        user.tab().openText(pgn);
        QTRY_VERIFY(user.fen() != ChessPlayer::kSampleFen);
        user.board().setFocus();
    }
    static QString sheet(ChessPlayer& user) { return user.find<ui::MoveView>("moves").toPlainText(); }
    static void rightDrag(ChessPlayer& user, const char* from, const char* to, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(user.tab().windowHandle(), Qt::RightButton, keys, user.at(from));
        user.moveTo(user.at(to));
        QTest::mouseRelease(user.tab().windowHandle(), Qt::RightButton, keys, user.at(to));
    }

private slots:
    void commentsGlyphsAndVariationsAreShownAsText() {
        ChessPlayer user;
        openGame(user, "{Intro} 1. e4! {<b>Best</b>} e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 Nc6 *");
        QCOMPARE(sheet(user), "Intro \n1.e4! <b>Best</b> 1...e5 \n1...c5 2.Nf3 \n2.c3 \n2...d6 \n2.Nf3 Nc6 ");
        auto& moves = user.find<ui::MoveView>("moves");
        user.click(moves.viewport()->mapTo(&user.tab(), moves.centreOf(1)));
        QCOMPARE(user.text("lastMove"), "1. e4");
        user.keys("Right, Down");
        QCOMPARE(user.text("lastMove"), "1... c5");
    }

    void anotherMoveMakesAVariationThatCanBePromotedOrDeleted() {
        ChessPlayer user;
        openGame(user, "1. e4 e5 2. Nf3 *");
        user.keys("Alt+Left, Alt+Left");
        user.drag("c7", "c5");
        user.find<QAction>("!?").trigger();
        user.keys("C");
        QTest::keyClicks(QApplication::focusWidget(), "Fight");
        user.keys("Esc");
        QCOMPARE(sheet(user), "1.e4 e5 \n1...c5!? Fight \n2.Nf3 ");
        user.keys("V");
        QCOMPARE(sheet(user), "1.e4 c5!? Fight \n1...e5 2.Nf3 ");
        user.keys("Del");
        QCOMPARE(sheet(user), "1.e4 e5 2.Nf3 ");
        QCOMPARE(user.text("lastMove"), "1. e4");
    }

    void arrowsAndCirclesBelongToTheirMoveAndCostNoMoves() {
        using chess::Shape;
        ChessPlayer user;
        openGame(user, "1. e4 {[%csl Rd5]} e5 *");
        user.keys("Alt+1");
        rightDrag(user, "g1", "f3");
        rightDrag(user, "e5", "e5");
        user.keys("D, Up, D");
        const std::vector drawn{Shape{square("e5"), square("e5")}, Shape{square("g1"), square("f3")},
                                Shape{square("e4"), square("e5")}};
        QVERIFY(user.board().marks().shapes == drawn);
        rightDrag(user, "g1", "f3", Qt::ShiftModifier);
        QCOMPARE(user.board().marks().shapes.back().color, chess::ShapeColor::Red);

        QWheelEvent back({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.find("editor"), &back);
        QVERIFY(user.board().marks().shapes ==
                (std::vector{Shape{square("d5"), square("d5"), chess::ShapeColor::Red}}));
    }

    void theMoveStaysInViewWhenItsListShrinks() {
        ChessPlayer user;
        openGame(user, QString("Nf3 Nf6 Ng1 Ng8 ").repeated(50));
        auto& moves = user.find<ui::MoveView>("moves");
        moves.setFixedHeight(60);
        QTRY_VERIFY(moves.viewport()->rect().contains(moves.centreOf(200)));
    }

    void aDrawIsAnnounced() {
        ChessPlayer user;
        openGame(user, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 *");
        QCOMPARE(user.text("verdict"), "Not in check");
        user.drag("f6", "g8");
        QCOMPARE(user.text("verdict"), "Draw, if claimed");
        user.typeFen("k7/8/8/8/8/8/1r6/K7 w");
        user.drag("a1", "b2");
        QCOMPARE(user.text("verdict"), "Draw");
    }
};

RECKONER_TEST(AnnotatingTest)

} // namespace reckoner::test

#include "annotating_test.moc"
