#include "engines/chess/explain/overlays.h"
#include "tests/engines/chess/reference.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class OverlaysTest : public QObject {
    Q_OBJECT

private slots:
    void countsAttacksAsTheReferenceDoes() {
        Random random(4);
        for (int i = 0; i < 300; ++i) {
            const Setup setup = samples::randomPosition(random).setup();
            const reference::Game game(setup);
            const auto counts = attackCounts(setup.board, Color::White);
            for (Square square = 0; square < 64; ++square) {
                QCOMPARE(counts[square], game.attackers(square, true).size());
                QCOMPARE(contains(setup.board.attackedBy(Color::White), square), counts[square] > 0);
            }
        }
    }

    void marksChecksAndMatesWhoeverIsToMove() {
        const PlacementHints hints =
            placementHints(parseFen("7k/6pp/8/8/8/8/8/K7 w").value(), {Color::White, PieceType::Rook});
        QCOMPARE(hints.check, (rankMask(7) ^ bit(63)) | bit(*parseSquare("h7")));
        QCOMPARE(hints.mate, rankMask(7) ^ bit(63) ^ bit(62));
    }

    void closingTheLastSquareIsMateToo() {
        const PlacementHints hints =
            placementHints(parseFen("R6k/6p1/8/8/8/8/8/K7 b").value(), {Color::White, PieceType::Pawn});
        QVERIFY(contains(hints.mate, *parseSquare("g6")));
        QVERIFY(!contains(hints.check, *parseSquare("g6")));
    }

    void marksChecksOnABoardThatLacksAKing() {
        const PlacementHints hints =
            placementHints(parseFen("7k/8/8/8/8/8/8/8 b").value(), {Color::White, PieceType::Knight});
        QCOMPARE(hints.check, knightAttacks(63));
        QCOMPARE(hints.mate, Bitboard{0});
    }
};

RECKONER_TEST(OverlaysTest)

} // namespace reckoner::chess

#include "overlays_test.moc"
