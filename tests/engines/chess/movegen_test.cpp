#include "engines/chess/board/perft/perft.h"
#include "engines/chess/notation/notation.h"
#include "tests/engines/chess/reference.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

#include <set>

namespace reckoner::chess {

class MovegenTest : public QObject {
    Q_OBJECT

    static bool agrees(const Position& position, const reference::Game& game) {
        std::multiset<std::string> ours;
        std::multiset<std::string> theirs;
        for (const Move move : legalMoves(position)) {
            ours.insert(toUci(move));
        }
        for (const reference::Step step : game.legalSteps()) {
            theirs.insert(step.uci());
        }
        return ours == theirs && std::cmp_equal(countLegalMoves(position), theirs.size()) &&
               hasLegalMove(position) == !theirs.empty() && reference::Game(position.setup()).cells == game.cells &&
               position.checkers() == reference::asBitboard(game.kingAttackers(game.whiteToMove));
    }

private slots:
    void givesThePublishedCounts_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("nodes");
        QTest::newRow("start") << "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -" << 5 << 4865609;
        QTest::newRow("Kiwipete") << samples::kKiwipete.data() << 4 << 4085603;
        QTest::newRow("en-passant pins") << "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -" << 6 << 11030083;
        QTest::newRow("promotions") << "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -" << 4 << 422333;
        QTest::newRow("259 moves") << "kbQQQQQQ/nn5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -" << 1 << 259;
        QTest::newRow("depth 0") << "k7/8/8/8/8/8/8/K7 w - -" << 0 << 1;
    }
    void givesThePublishedCounts() {
        QFETCH(QString, fen);
        QFETCH(int, depth);
        QFETCH(int, nodes);
        for (const Instructions instructions : {Instructions::Portable, Instructions::BestAvailable}) {
            QCOMPARE(perft(samples::positionOf(fen.toStdString()), depth, instructions), std::uint64_t(nodes));
        }
    }

    void agreesWithTheReferenceOnAnyBoardAndAfterMoves() {
        Random random(1);
        for (int i = 0; i < 10'000; ++i) {
            Position position = samples::randomPosition(random);
            reference::Game game(position.setup());
            QVERIFY2(agrees(position, game), toFen(position.setup()).c_str());
            for (const Move move : samples::randomGame(random, 4, position)) {
                position.play(move);
                game = game.after({move.from(), move.to(), toUci(move)[4]});
                QVERIFY2(agrees(position, game), toFen(position.setup()).c_str());
            }
        }
    }

    void bothInstructionSetsCountAlike() {
        Random random(2);
        for (int i = 0; i < 30'000; ++i) {
            const Position position = samples::randomPosition(random);
            const int depth = i % 20 == 0 ? 3 : 2;
            QVERIFY2(perft(position, depth) == perft(position, depth, Instructions::Portable),
                     toFen(position.setup()).c_str());
        }
    }

    void keepsTheClocks() {
        Position position;
        for (const char* move : {"e4", "Nf6", "Ke2", "--"}) {
            position.play(parseSan(position, move).value());
        }
        QCOMPARE(toFen(position.setup()), "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPPKPPP/RNBQ1BNR w kq - 3 3");
    }
};

RECKONER_TEST(MovegenTest)

} // namespace reckoner::chess

#include "movegen_test.moc"
