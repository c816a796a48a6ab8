#include "engines/chess/solver/solver.h"
#include "tests/engines/chess/solver/brute_force.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class SolverPropertyTest : public QObject {
    Q_OBJECT

    /// On one thread, on two, with a table so small that it is overwritten all the time, and without the fast paths.
    static bool agrees(const Problem& problem, const brute::Answer& expected) {
        const FirstKey first = findKey(problem);
        const bool isKey = std::ranges::count(expected.keys, toUci(first.key)) == 1;
        return (expected.count == 0 ? first.result == AttemptResult::Fails : isKey) &&
               std::ranges::all_of(
                   std::array{SolveOptions{.detail = Detail::Keys}, SolveOptions{.detail = Detail::Keys, .threads = 2},
                              SolveOptions{.detail = Detail::Keys, .threads = 2, .memoryBytes = 0},
                              SolveOptions{.detail = Detail::Keys, .fastPaths = false}},
                   [&](const SolveOptions& options) { return brute::answerOf(solve(problem, options)) == expected; });
    }

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<QString>("stipulation");
        QTest::addColumn<int>("men");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("firstFen");
        QTest::newRow("#1") << "#1" << 16 << 1000 << "";
        QTest::newRow("#2") << "#2" << 14 << 1000 << "";
        QTest::newRow("#3") << "#3" << 7 << 160 << "";
        QTest::newRow("#4") << "#4" << 3 << 30 << "";
        QTest::newRow("s#1") << "s#1" << 12 << 2000 << "8/8/8/4R3/8/7p/6RP/3B1k1K w - -";
        QTest::newRow("s#2") << "s#2" << 10 << 800 << "8/8/8/7R/7p/8/6RP/3B1k1K w - -";
        QTest::newRow("s#3") << "s#3" << 6 << 60 << "8/8/8/1q6/7p/7K/1Q6/3q3k b - -";
        QTest::newRow("s#4") << "s#4" << 5 << 4 << "8/8/8/7R/7p/8/6RP/3B1k1K w - -";
        QTest::newRow("h#1") << "h#1" << 16 << 500 << "";
        QTest::newRow("h#2") << "h#2" << 7 << 160 << "";
        QTest::newRow("h#3") << "h#3" << 2 << 24 << "";
        QTest::newRow("=2") << "=2" << 5 << 133 << "";
        QTest::newRow("=3") << "=3" << 3 << 24 << "";
        QTest::newRow("s=2") << "s=2" << 8 << 100 << "7k/8/8/8/8/1q6/8/K5Q1 w - -";
        QTest::newRow("r#1") << "r#1" << 10 << 200 << "";
        QTest::newRow("r#2") << "r#2" << 9 << 100 << "8/8/8/7R/7p/8/6RP/3B1k1K w - -";
        QTest::newRow("r#3") << "r#3" << 6 << 24 << "8/8/8/7R/7p/8/6RP/3B1k1K w - -";
        QTest::newRow("r=2") << "r=2" << 5 << 100 << "7k/8/8/8/8/1q6/8/K5Q1 w - -";
        QTest::newRow("h#0.5") << "h#0.5" << 14 << 100 << "";
        QTest::newRow("h#1.5") << "h#1.5" << 9 << 66 << "";
        QTest::newRow("h#2.5") << "h#2.5" << 3 << 24 << "";
        QTest::newRow("h=2") << "h=2" << 4 << 40 << "";
        QTest::newRow("h=1.5") << "h=1.5" << 4 << 66 << "";
        QTest::newRow("hs#2") << "hs#2" << 9 << 66 << "8/8/8/7R/7p/8/6RP/3B1k1K w - -";
        QTest::newRow("hs#1.5") << "hs#1.5" << 9 << 100 << "8/8/8/7R/7p/8/6RP/3B1k1K b - -";
        QTest::newRow("hs=2") << "hs=2" << 7 << 50 << "7k/8/8/8/8/1q6/8/K5Q1 w - -";
        QTest::newRow("ser-#4") << "ser-#4" << 5 << 26 << "";
        QTest::newRow("ser-=3") << "ser-=3" << 4 << 50 << "";
        QTest::newRow("ser-s#3") << "ser-s#3" << 9 << 40 << "8/8/8/7R/8/7p/6RP/3B1k1K w - -";
        QTest::newRow("ser-s=2") << "ser-s=2" << 7 << 66 << "7k/8/8/8/8/1q6/8/K5Q1 w - -";
        QTest::newRow("ser-h#4") << "ser-h#4" << 6 << 40 << "";
        QTest::newRow("ser-h=3") << "ser-h=3" << 4 << 50 << "";
    }
    // Every other problem is a small change to the last that had a solution, so that many are near misses.
    void agreesWithBruteForce() {
        QFETCH(QString, stipulation);
        QFETCH(int, men);
        QFETCH(int, count);
        QFETCH(QString, firstFen);
        const Stipulation task = parseStipulation(stipulation.toStdString()).value();
        Random random(1);
        Problem solvable = firstFen.isEmpty() ? samples::randomProblem(random, task, men)
                                              : samples::problemOf(firstFen.toStdString(), toString(task));
        int solved = 0;
        for (int i = 0; i < count; ++i) {
            const Problem fresh =
                i % 2 == 0 ? samples::mutated(random, solvable, men) : samples::randomProblem(random, task, men);
            const Problem problem = i == 0 ? solvable : fresh;
            const brute::Answer expected = brute::solve(problem);
            QVERIFY2(agrees(problem, expected), toFen(problem.position.setup()).c_str());
            solved += expected.count > 0 ? 1 : 0;
            solvable = expected.count > 0 ? problem : solvable;
        }
        QVERIFY(solved > count / 20 && solved < count);
    }

    void agreesOnOddBoards() {
        Random random(2);
        for (int i = 0; i < 1000; ++i) {
            const Position position = samples::randomOddPosition(random);
            const Stipulation help{Play::Help, Aim::Mate, i % 100 == 0 ? 2 : 1};
            for (const Stipulation task :
                 {Stipulation{}, Stipulation{Play::Self}.in(1), Stipulation{Play::Reflex}.in(1), help}) {
                const Problem problem{position, task};
                QVERIFY2(brute::answerOf(solve(problem, {.detail = Detail::Keys})) == brute::solve(problem),
                         (toString(task) + " " + toFen(position.setup())).c_str());
            }
        }
    }
};

RECKONER_TEST(SolverPropertyTest)

} // namespace reckoner::chess

#include "property_test.moc"
