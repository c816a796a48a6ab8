#include "engines/common/random.h"
#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"

#include <QTextEdit>
#include <QUndoStack>

namespace reckoner::test {

class ExplainingAndPlayingTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheSampleMateWithItsReasons() {
        ChessPlayer user;
        QCOMPARE(user.text("verdict"), "Checkmate");
        QVERIFY(user.rows("reasons").contains("The queen on g7 is protected by the rook on g3."));
        QCOMPARE(user.board().marks().covered, squares({"g7", "g8"}));
        QCOMPARE(user.board().marks().ownSide, squares({"h7"}));
    }

    void pointingAtASentenceLightsItsPieces() {
        ChessPlayer user;
        user.moveTo(user.rowWith("reasons", "protected by"));
        QCOMPARE(user.board().marks().lit, squares({"g3", "g7", "h8"}));
        user.moveTo(user.at("d4"));
        QCOMPARE(user.board().marks().lit, 0U);
        user.find("reasons").setFocus(Qt::TabFocusReason);
        user.keys("Down");
        QCOMPARE(user.board().marks().lit, squares({"g7", "g8", "h8"}));
    }

    void aWayOutIsPlayedWithAClick() {
        ChessPlayer user("5bkr/3p2pp/8/8/8/8/B7/6K1 b");
        user.click(user.rowWith("reasons", "attacks the king"));
        QCOMPARE(user.text("verdict"), "Check");
        user.click(user.rowWith("reasons", "double step"));
        QCOMPARE(user.placement(), "5bkr/6pp/8/3p4/8/8/B7/6K1");
        QCOMPARE(user.board().marks().lit, 0U);
    }

    void anImpossiblePositionIsNamedAndStillJudged() {
        ChessPlayer user("P6k/8/8/8/8/8/8/K6R b");
        QCOMPARE(user.text("verdict"), "Check");
        QVERIFY(user.rows("reasons").contains("No game leads to this position"));
        user.moveTo(user.rowWith("reasons", "a8"));
        QCOMPARE(user.board().marks().lit, squares({"a8"}));
    }

    void playTakesLegalMovesOnly() {
        ChessPlayer user;
        user.keys("Ctrl+Shift+N");
        user.open(ChessPlayer::Play);
        const QString start = user.fen();
        user.drag("e2", "e5");
        user.drag("e7", "e5");
        user.drag(user.at("e2"), user.offBoard());
        user.drag(user.onPalette('Q'), user.at("e4"));
        user.keys("Q, Del");
        QCOMPARE(user.fen(), start);

        user.click(user.at("g1"));
        QCOMPARE(user.board().marks().targets, squares({"f3", "h3"}));
        user.click(user.at("f2"));
        user.click(user.at("f3"));
        user.drag("e7", "e5");
        user.type("typedMove", "g5");
        user.keys("Return");
        QVERIFY(user.find("mistake").isVisible());
        user.type("typedMove", "g4");
        user.keys("Return");
        user.click(user.at("d8"));
        user.click(user.at("h4"));
        QCOMPARE(user.text("verdict"), "Checkmate");
        QCOMPARE(user.find<QTextEdit>("moves").toPlainText(), "1.f3 e5 2.g4 Qh4# ");
    }

    void aTypedMoveHasAtMostFortyCharacters() {
        ChessPlayer user;
        user.keys("Ctrl+Shift+N, Alt+2");
        user.type("typedMove", QString("e4").rightJustified(40) + "5");
        user.keys("Return");
        QCOMPARE(user.text("lastMove"), "1. e4");
    }

    void aDragGoesOnAfterCrossingALegalSquare() {
        ChessPlayer user("4k3/8/8/8/8/8/8/R3K3 w");
        user.open(ChessPlayer::Play);
        user.press(user.at("a1"));
        for (const char* square : {"a2", "b3", "a4"}) {
            user.moveTo(user.at(square));
        }
        user.release(user.at("a4"));
        QCOMPARE(user.text("lastMove"), "1. Ra4");
    }

    void aStampStaysInHandWhileSolving() {
        ChessPlayer user("4k3/8/8/8/8/8/8/R3K3 w");
        user.open(ChessPlayer::Solve);
        user.click(user.onPalette('p'));
        user.click(user.at("a7"));
        user.click(user.at("b7"));
        user.click(user.eraser());
        user.click(user.at("a1"));
        user.click(user.at("a7"));
        QCOMPARE(user.placement(), "4k3/1p6/8/8/8/8/8/4K3");
    }

    void aPawnAsksWhatItBecomes() {
        ChessPlayer user("4k3/1P6/8/8/8/8/8/4K3 w");
        user.open(ChessPlayer::Play);
        user.drag("b7", "b8");
        user.keys("Esc");
        QCOMPARE(user.placement(), "4k3/1P6/8/8/8/8/8/4K3");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.drag("b7", "b8");
        QTest::mouseClick(&user.find("rook"), Qt::LeftButton);
        QCOMPARE(user.text("lastMove"), "1. b8=R+");
        user.tab().undoStack()->undo();
        user.drag("b7", "b8");
        user.keys("N");
        QCOMPARE(user.text("lastMove"), "1. b8=N");
    }

    void randomGesturesCanAllBeUndone() {
        ChessPlayer user;
        Random random(7);
        const QStringList keys{"Esc", "Space", "Left", "Up",     "Q",     "Shift+K", "K",     "Del",     "X",
                               "F",   "T",     "A",    "Ctrl+R", "Alt+1", "Alt+1",   "Alt+2", "Alt+Down"};
        const auto anywhere = [&] {
            const QRect stage = user.find("editor").geometry();
            return QPoint(random.between(stage.left(), stage.right()), random.between(stage.top(), stage.bottom()));
        };
        for (int round = 0; round < 250; ++round) {
            user.press(anywhere());
            user.moveTo(anywhere());
            if (random.below(3) == 0 && QApplication::focusWidget() != nullptr) {
                user.keys(keys[random.below(keys.size())]);
            }
            user.release(anywhere());
        }
        QVERIFY(user.tab().undoStack()->count() > 30);
        user.tab().undoStack()->setIndex(0);
        QCOMPARE(user.fen(), ChessPlayer::kSampleFen);
    }
};

RECKONER_TEST(ExplainingAndPlayingTest)

} // namespace reckoner::test

#include "explaining_and_playing_test.moc"
