#include "engines/chess/notation/notation.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class NotationTest : public QObject {
    Q_OBJECT

    static constexpr const char* kBusy = "r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6";

private slots:
    void everyMoveReadsBackAsItself() {
        Random random(6);
        for (int i = 0; i < 1500; ++i) {
            const Position position = samples::randomPosition(random);
            for (const Move move : legalMoves(position)) {
                const std::string san = toSan(position, move);
                QVERIFY2(parseSan(position, san) == move && parseSan(position, toUci(move)) == move,
                         (toFen(position.setup()) + " " + san).c_str());
            }
        }
    }

    void readsMovesAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("san");
        const auto rows = [](const char* san, std::initializer_list<const char*> spellings) {
            for (const char* text : spellings) {
                QTest::newRow(text) << text << san;
            }
        };
        rows("O-O", {"O-O", "0-0", "o-o", "0–0!", "e1g1"});
        rows("Nbd2", {"Nbd2", "N1d2", "Nb1-d2", "♘bd2", "♞bd2", "nbd2", "b1d2"});
        rows("exd6", {"exd6", "ed6", "e:d6", "e×d6", "exd6e.p.", "e5xd6", "♙exd6"});
        rows("bxa8=Q+", {"bxa8=Q+", "bxa8Q", "bxa8(Q)", "bxa8/Q", "b7a8q", "bxa8=♕!?"});
    }
    void readsMovesAsPeopleWriteThem() {
        QFETCH(QString, text);
        QFETCH(QString, san);
        const Position position = samples::positionOf(kBusy);
        QCOMPARE(toSan(position, parseSan(position, text.toStdString()).value()), san.toStdString());
    }

    void refusesWhatItCannotBeSureOf() {
        const Position position = samples::positionOf(kBusy);
        QCOMPARE(parseSan(position, "Nd2").error().message, R"("Nd2" is ambiguous: it could be Nbd2 or Nfd2)");
        QCOMPARE(parseSan(position, "Kg1").error().message, R"("Kg1" is not a legal move for White)");
        for (const char* text : {"b8", "b8=K", "e6=Q", "d6", "Se6", "Pe6", "Ee6", "ee6", "Кe6", "", "e9", "O-O-O"}) {
            QVERIFY2(!parseSan(position, text), text);
        }
    }

    void numbersALineFromBlacksMove() {
        const Position position = samples::positionOf("7k/8/6K1/8/8/8/8/R7 b - - 0 12");
        const Move first = parseUci(position, "h8g8").value();
        QCOMPARE(toSanLine(position, std::array{first, parseUci(position.after(first), "a1a8").value()}),
                 "12... Kg8 13. Ra8#");
        QVERIFY(!parseUci(position, "h8h7"));
    }
};

RECKONER_TEST(NotationTest)

} // namespace reckoner::chess

#include "notation_test.moc"
