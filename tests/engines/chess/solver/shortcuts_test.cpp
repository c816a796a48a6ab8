#include "engines/chess/solver/duel/two_move_filter.h"
#include "engines/chess/solver/search/mate_in_one.h"
#include "engines/chess/solver/solver.h"
#include "tests/engines/chess/solver/brute_force.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

/// Each shortcut of the search, held to exactly what it claims.
class SolverShortcutsTest : public QObject {
    Q_OBJECT

    static Position anyPosition(Random& random) {
        return random.below(3) == 0 ? samples::randomOddPosition(random)
                                    : samples::randomProblem(random, {}, 14).position;
    }

    static bool refutes(const Position& position, Move defence) {
        return legalMoves(position).contains(defence) && !brute::attackerWins(position.after(defence), {}, 1);
    }

private slots:
    void theMateFinderMissesAndInventsNothing() {
        Random random(3);
        int mates = 0;
        for (int i = 0; i < 100'000; ++i) {
            const Position position = anyPosition(random);
            const bool expected = brute::attackerWins(position, {}, 1);
            QVERIFY2(solver::hasMateInOne(position) == expected, toFen(position.setup()).c_str());
            mates += expected ? 1 : 0;
        }
        QVERIFY(mates > 1000);
    }

    void theFilterDropsOnlyMovesThatTheDefenceRefutes() {
        Random random(4);
        int dropped = 0;
        for (int i = 0; i < 1500; ++i) {
            const Position position = anyPosition(random);
            const solver::MoveSets all(position);
            for (const Move defence : legalMoves(position.after(Move{}))) {
                solver::MoveSets kept = all;
                solver::TwoMoveFilter::narrow(position, defence, kept);
                for (solver::MoveSets rest = all; !rest.empty();) {
                    const Move move = rest.take();
                    const bool isKept = contains(kept.targets[move.from()], move.to());
                    dropped += isKept ? 0 : 1;
                    QVERIFY2(isKept || refutes(position.after(move), defence),
                             (toFen(position.setup()) + " " + toUci(move) + " " + toUci(defence)).c_str());
                }
            }
        }
        QVERIFY(dropped > 100'000);
    }

    void plansLoseNoLine_data() {
        QTest::addColumn<QString>("stipulation");
        QTest::addColumn<int>("men");
        QTest::addColumn<int>("count");
        QTest::newRow("h#2") << "h#2" << 9 << 60;
        QTest::newRow("h=2") << "h=2" << 7 << 60;
        QTest::newRow("h=2.5") << "h=2.5" << 3 << 10;
        QTest::newRow("ser-=4") << "ser-=4" << 4 << 15;
        QTest::newRow("ser-h#3") << "ser-h#3" << 9 << 100;
        QTest::newRow("ser-h#6") << "ser-h#6" << 4 << 40;
        QTest::newRow("ser-h=3") << "ser-h=3" << 8 << 250;
        QTest::newRow("ser-h=6") << "ser-h=6" << 4 << 20;
        QTest::newRow("ser-s=3") << "ser-s=3" << 6 << 200;
    }
    void plansLoseNoLine() {
        QFETCH(QString, stipulation);
        QFETCH(int, men);
        QFETCH(int, count);
        const Stipulation task = parseStipulation(stipulation.toStdString()).value();
        Random random(5);
        std::optional<Problem> solvable;
        // The count begins with the first that has a solution, since changes to those test most.
        for (int i = 0; i < count; i += solvable ? 1 : 0) {
            const Problem problem = solvable && i % 3 != 0 ? samples::mutated(random, *solvable, men)
                                                           : samples::randomProblem(random, task, men);
            const brute::Answer plain = brute::answerOf(solve(problem, {.detail = Detail::Keys, .fastPaths = false}));
            QVERIFY2(brute::answerOf(solve(problem, {.detail = Detail::Keys})) == plain,
                     toFen(problem.position.setup()).c_str());
            solvable = plain.count > 0 ? problem : solvable;
        }
    }

    void aStalematePlanKnowsEveryWayToHaveNoMove_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("a pinned knight") << "k7/8/1K6/8/8/2n5/8/7R b - -";
        QTest::newRow("a bishop walled in") << "8/8/8/8/1p6/p7/prp5/1bk1K2N b - -";
        QTest::newRow("a rook and a bishop that wall each other in") << "8/8/8/8/1p6/p7/1kp5/rb2K3 b - -";
        QTest::newRow("a pawn that promotes into a pin") << "8/8/8/8/8/K6R/1p6/k7 b - -";
        QTest::newRow("a pawn taken en passant") << "7k/1p2pK2/6P1/2P5/4P3/8/8/8 b - -";
        QTest::newRow("a pawn stranded on its last rank") << "7k/8/5K2/8/8/8/R7/p7 b - -";
    }
    void aStalematePlanKnowsEveryWayToHaveNoMove() {
        QFETCH(QString, fen);
        std::uint64_t solutions = 0;
        for (const char* stipulation : {"h=2", "ser-h=3", "ser-h=4", "ser-h=5"}) {
            const Problem problem = samples::problemOf(fen.toStdString(), stipulation);
            const brute::Answer plain = brute::answerOf(solve(problem, {.detail = Detail::Keys, .fastPaths = false}));
            QVERIFY2(brute::answerOf(solve(problem, {.detail = Detail::Keys})) == plain, stipulation);
            solutions += plain.count;
        }
        QVERIFY(solutions > 0);
    }

    void rareMovesAreNotPrunedAway_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("the mating side castles") << "8/8/8/8/8/8/p1p5/2k1K2R b K -";
        QTest::newRow("long castling") << "8/p7/8/7B/2p1p3/2pkp3/8/R3K3 b Q -";
        QTest::newRow("the victim castles") << "r3k3/p2p4/K7/8/8/8/8/1R6 b q -";
        QTest::newRow("en passant uncovers the check") << "8/1p6/8/R1P4k/5K1p/8/8/8 b - -";
        QTest::newRow("en passant at once") << "8/8/8/8/1pP5/k7/2K5/1R6 b - c3";
        QTest::newRow("promotions on both sides") << "k7/2P5/K7/8/8/8/6p1/8 b - -";
        QTest::newRow("pawns on the back ranks") << "P5pk/8/6K1/8/8/8/8/R5Pp b - -";
        QTest::newRow("too many men to plan for") << "k7/8/1K6/7R/PPPPPPPP/PPPPPPPP/8/8 b - -";
    }
    void rareMovesAreNotPrunedAway() {
        QFETCH(QString, fen);
        std::uint64_t solutions = 0;
        for (const char* stipulation : {"h#2", "h#3", "#3", "s#2", "h#2.5", "hs#2", "ser-#4", "ser-h#4"}) {
            const Problem problem = samples::problemOf(fen.toStdString(), stipulation);
            const brute::Answer expected = brute::solve(problem);
            QVERIFY2(brute::answerOf(solve(problem, {.detail = Detail::Keys})) == expected, stipulation);
            solutions += expected.count;
        }
        QVERIFY(solutions > 0);
    }
};

RECKONER_TEST(SolverShortcutsTest)

} // namespace reckoner::chess

#include "shortcuts_test.moc"
