#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void transformsMoveThePieces() {
        const Setup setup = parseFen("8/8/8/8/8/8/1p6/K7 w").value();
        QCOMPARE(toShortFen(mirroredLeftRight(setup)), "8/8/8/8/8/8/6p1/7K w - -");
        QCOMPARE(toShortFen(mirroredTopBottom(setup)), "K7/1p6/8/8/8/8/8/8 w - -");
        QCOMPARE(toShortFen(rotated(setup, 1)), "K7/1p6/8/8/8/8/8/8 w - -");
        QCOMPARE(toShortFen(rotated(setup, -1)), "8/8/8/8/8/8/6p1/7K w - -");
        QCOMPARE(toShortFen(rotated(setup, 2)), "7K/6p1/8/8/8/8/8/8 w - -");
        QCOMPARE(toShortFen(shifted(setup, -1, 2)), "8/8/8/8/p7/8/8/8 w - -");
        QCOMPARE(toShortFen(withColorsSwapped(setup)), "8/8/8/8/8/8/1P6/k7 b - -");
    }

    void transformsKeepOnlyTheRightsThatStillFit() {
        const Setup setup = parseFen("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6").value();
        QCOMPARE(toShortFen(mirroredLeftRight(setup)), "r2k3r/8/8/3Pp3/8/8/8/R2K3R w - e6");
        QCOMPARE(shifted(setup, 0, 1).enPassant, kNoSquare);
    }

    void offersOnlyPossibleRights() {
        const Board board = parseFen("r3k3/7n/8/pP1p3p/8/8/8/R2K3R w").value().board;
        QCOMPARE(possibleCastling(board), kBlackQueenside);
        QCOMPARE(possibleEnPassant(board, Color::White), bit(*parseSquare("a6")) | bit(*parseSquare("d6")));
        QCOMPARE(capturableEnPassant(board, Color::White), bit(*parseSquare("a6")));
        QCOMPARE(possibleEnPassant(board, Color::Black), Bitboard{0});
    }

    void aPositionSaysWhichKingsItNeeds() {
        QCOMPARE(Position::from(parseFen("kk6/8/8/8/8/8/8/8 w").value()).error().message,
                 "the board needs one king of each colour, but has no white king and 2 black kings");
    }
};

RECKONER_TEST(SetupTest)

} // namespace reckoner::chess

#include "setup_test.moc"
