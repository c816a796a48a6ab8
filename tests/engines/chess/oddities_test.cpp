#include "engines/chess/explain/oddities.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class OdditiesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheReason_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* fen, const char* text) { QTest::newRow(text) << fen << text; };
        row("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "White has 9 pawns, but starts with 8.");
        row("k6p/8/8/8/8/8/8/K7 w", "The pawn on h8 stands on a back rank.");
        row("k6R/8/8/8/8/8/8/K7 w", "Black is in check, but it is White's move.");
        row("k6R/8/1N6/8/8/8/8/K6B b", "Black is in check from 3 pieces, but one move can give only two checks.");
        row("kK6/8/8/8/8/8/8/8 b", "The kings stand next to each other.");
        row("k7/2N5/1N6/8/8/8/8/K7 b", "No single move can give check with the knights on b6 and c7.");
        row("R3k2R/8/8/8/8/8/8/K7 b", "No single move can give check with the rooks on a8 and h8.");
        row("8/8/8/8/8/k7/1P6/7K b", "The pawn on b2 gives check without having moved.");
        row("k7/8/8/8/8/8/PPPPPPPP/K1B1B3 w", "White's pieces need 1 promotion, but no pawn is missing.");
        row("rnbqkbnr/pppppppp/8/8/8/P7/P7/K7 w",
            "White's pawns need 1 capture to reach their files, but Black has lost nothing.");
    }
    void namesTheReason() {
        QFETCH(QString, fen);
        QFETCH(QString, text);
        const std::vector<Oddity> oddities = odditiesOf(parseFen(fen.toStdString()).value());
        QCOMPARE(oddities.size(), 1U);
        QCOMPARE(oddities[0].text, text.toStdString());
        QVERIFY(oddities[0].squares != 0);
    }

    void neverAccusesAPositionFromAGame() {
        Random random(5);
        for (int i = 0; i < 1000; ++i) {
            Position position;
            for (const Move move : samples::randomGame(random, 300)) {
                position.play(move);
                QVERIFY2(odditiesOf(position.setup()).empty(), toFen(position.setup()).c_str());
            }
        }
    }
};

RECKONER_TEST(OdditiesTest)

} // namespace reckoner::chess

#include "oddities_test.moc"
