#include "engines/chess/formats/reader.h"
#include "engines/chess/game/ending.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class EndingTest : public QObject {
    Q_OBJECT

    static std::optional<Ending> endingAfter(const QString& game) {
        const Entry entry = readEntries(game.toStdString()).value().front();
        return entry.error ? throw std::invalid_argument(entry.error->message)
                           : endingOf(entry.start, entry.game.mainLine());
    }

private slots:
    void countsRepetitions() {
        const QString round = "Nf3 Nf6 Ng1 Ng8 ";
        QVERIFY(!endingAfter(round + "Nf3 Nf6 Ng1"));
        QVERIFY(endingAfter(round.repeated(2)) == Ending::ThreefoldRepetition);
        QVERIFY(endingAfter(round.repeated(4)) == Ending::FivefoldRepetition);
    }

    void aLostRightMakesAnotherPosition() {
        QVERIFY(!endingAfter("e4 e5 " + QString("Ke2 Ke7 Ke1 Ke8 ").repeated(2)));
        QVERIFY(!endingAfter("e4 a6 e5 d5 " + QString("Nf3 Nf6 Ng1 Ng8 ").repeated(2)));
        // The pawn that could take en passant is pinned, so nothing is lost.
        QVERIFY(endingAfter("4r2k/3p4/8/4P3/8/8/8/N3K3 b moves d5 " + QString("Nb3 Kg8 Na1 Kh8 ").repeated(2)) ==
                Ending::ThreefoldRepetition);
    }

    void countsQuietMovesButMateComesFirst() {
        QVERIFY(!endingAfter("k7/8/1K6/8/8/8/8/7R w - - 98 80 moves Rh2"));
        QVERIFY(endingAfter("k7/8/1K6/8/8/8/8/7R w - - 99 80 moves Rh2") == Ending::FiftyMoves);
        QVERIFY(endingAfter("k7/8/1K6/8/8/8/8/7R w - - 149 80 moves Rh2") == Ending::SeventyFiveMoves);
        QVERIFY(endingAfter("k7/8/1K6/8/8/8/8/7R w - - 149 80 moves Rh8") == Ending::Checkmate);
    }

    void provesPositionsDead() {
        for (const char* fen : {"k7/8/8/8/8/8/8/K7 w", "k7/8/8/8/8/8/8/KN6 w", "k1b5/8/8/8/8/8/8/KB6 w",
                                "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", "k7/1Q6/8/8/8/8/8/K7 b"}) {
            QVERIFY2(isDead(samples::positionOf(fen)), fen);
        }
        for (const char* fen : {"kb6/8/8/8/8/8/8/KB6 w", "kn6/8/8/8/8/8/8/KN6 w", "k7/8/8/8/8/8/8/KNN5 w",
                                "4k3/8/8/p2p4/P2P4/8/8/4K3 w", "4k3/8/8/p2p2p1/P2P2P1/8/7P/4K3 w"}) {
            QVERIFY2(!isDead(samples::positionOf(fen)), fen);
        }
    }
};

RECKONER_TEST(EndingTest)

} // namespace reckoner::chess

#include "ending_test.moc"
