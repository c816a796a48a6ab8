#include "engines/chess/solver/lines/line_counts.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/chess/solver/solver.h"
#include "tests/engines/chess/solver/brute_force.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

/// What the solver says about each kind of problem, and how it plays one out.
class JudgingTest : public QObject {
    Q_OBJECT

    static Solution judged(const char* fen, const char* stipulation, int solutions = 0, int keys = 0) {
        Problem problem = samples::problemOf(fen, stipulation);
        problem.intendedSolutions = solutions;
        problem.intendedKeys = keys;
        return solve(problem);
    }

    static std::string linesOf(const char* fen, const char* stipulation) {
        return toText(rowsOf(judged(fen, stipulation).play));
    }

private slots:
    void severalSolutionsAreNoCookUnlessOneIsMeant() {
        const char* fen = "k7/7p/1K6/8/8/8/8/3R4 b";
        QCOMPARE(headline(judged(fen, "h#1")), "3 solutions");
        QCOMPARE(verdictName(judged(fen, "h#1").soundness), "cooked");
        QCOMPARE(headline(judged(fen, "h#1", 1)), "Cooked: 3 solutions");
        QCOMPARE(headline(judged(fen, "h#1", 3)), "Sound helpmate in 1, 3 solutions");
    }

    void linesThatShareAFirstMoveAreADual() {
        const char* fen = "k7/8/1K6/8/8/8/8/6RR b";
        QCOMPARE(headline(judged(fen, "h#1")), "2 solutions, with a dual");
        QCOMPARE(judged(fen, "h#1", 2, 2).soundness, Soundness::Dual);
        QCOMPARE(judged(fen, "h#1", 2, 1).soundness, Soundness::Sound);
    }

    void saysWhenOnlyEnPassantWouldSolveIt() {
        const Solution solution = judged("7k/5K1p/8/6pP/8/8/8/8 w - -", "ser-#2");
        QCOMPARE(headline(solution), "Only with en passant");
        QCOMPARE(reason(solution), "It is solved by 1.hxg6 en passant, if Black's last move was the double step.");
        QCOMPARE(judged("7k/5K1p/8/6pP/8/8/8/8 w - g6", "ser-#2").count, 1U);
    }

    void numbersTheMovesAsPrintedProblemsDo() {
        QCOMPARE(linesOf("k7/8/1K6/8/8/8/8/7R w", "h#0.5"), "1...Rh8#\n");
        QCOMPARE(linesOf("k7/8/1K5P/8/8/8/8/8 w", "ser-#2"), "1.h7\n   2.h8=Q#\n   2.h8=R#\n");
        QCOMPARE(toText(rowsOf(judged("8/8/8/8/3N4/8/p7/k1K5 w", "#1").play, Knight::S)), "1.Sb3#!\n1.Sc2#!\n");
    }

    void reflexPlayObligesBothSides() {
        QCOMPARE(linesOf("7k/6pp/8/8/8/4P3/r5PP/7K w", "r#1"), "1.e4! Ra1#\n");
        const Problem obliged = samples::problemOf("7k/6pp/8/8/8/8/r5PP/4R2K w", "r#2");
        QCOMPARE(solve(obliged).soundness, Soundness::NoSolution);
        QCOMPARE(describe(tryMove(obliged, parseSan(obliged.position, "Re3").value())),
                 "1.Re3? is not allowed: White must mate at once.");
    }

    void everyKindCanBePlayedOutToItsAim() {
        Random random(7);
        for (const char* stipulation : {"#3", "=2", "r#2", "h#2", "h#1.5", "h=2", "ser-#3", "ser-h#3"}) {
            const Stipulation task = parseStipulation(stipulation).value();
            for (int played = 0; played < 5;) {
                std::optional problem = samples::randomProblem(random, task, 6);
                if (findKey(*problem).result != AttemptResult::Solves) {
                    continue;
                }
                ++played;
                Position end;
                for (int moves = 1; problem; ++moves) {
                    const Move key = findKey(*problem).key;
                    const Reply reply = replyTo(*problem, key);
                    QVERIFY2(reply.result == AttemptResult::Solves && moves <= task.moves, stipulation);
                    end = problem->position.after(key);
                    end = reply.move.isPass() ? end : end.after(reply.move);
                    problem = reply.rest;
                }
                QVERIFY2(brute::isAim(end, task), stipulation);
            }
        }
    }

    void theHuntClaimsOnlyWhatTheExhaustiveSearchConfirms() {
        Random random(8);
        int keys = 0;
        for (int i = 0; i < 60; ++i) {
            const Problem problem = samples::randomProblem(random, {.moves = 6}, 4);
            const FirstKey first = findKey(problem, {.threads = 1U + i % 2});
            if (first.result == AttemptResult::Solves) {
                ++keys;
                QVERIFY(first.moves <= 6);
                const Problem claimed{problem.position, {.moves = first.moves}};
                QVERIFY2(replyTo(claimed, first.key).result == AttemptResult::Solves,
                         toFen(problem.position.setup()).c_str());
            } else {
                QVERIFY2(solve(problem, {.detail = Detail::Keys}).count == 0, toFen(problem.position.setup()).c_str());
            }
        }
        QVERIFY(keys > 5 && keys < 60);
    }

    void everySearchStopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        const JobControl stopped{source.get_token()};
        for (const Play play : kPlays) {
            const Problem problem = makeProblem(startSetup(), {play, Aim::Mate, 30}).value();
            const Move move = legalMoves(problem.position)[0];
            QCOMPARE(solve(problem, {}, stopped).soundness, Soundness::Unknown);
            QCOMPARE(tryMove(problem, move, {}, stopped).result, AttemptResult::Unknown);
            QCOMPARE(replyTo(problem, move, {}, stopped).result, AttemptResult::Unknown);
            QCOMPARE(findKey(problem, {}, stopped).result, AttemptResult::Unknown);
        }
        const SolveOptions brief{.threads = 2, .timeLimit = std::chrono::milliseconds(20)};
        QCOMPARE(findKey(makeProblem(startSetup(), {.moves = 30}).value(), brief).result, AttemptResult::Unknown);
    }

    void aCountOfAnySizeComesBackFromTheTable() {
        solver::Team team({}, {});
        solver::Worker& worker = team.workers().front();
        int left = 2;
        for (const std::uint64_t count : {std::uint64_t{0}, std::uint64_t{4'194'303}, Solution::kMostCounted}) {
            const solver::LineCount entry(Position(), ++left);
            QVERIFY(!entry.find(worker.table()));
            entry.store(worker, count);
            QVERIFY(entry.find(worker.table()) == count);
        }
    }
};

RECKONER_TEST(JudgingTest)

} // namespace reckoner::chess

#include "judging_test.moc"
