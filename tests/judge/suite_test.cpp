#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/grid.h"
#include "judge/exercises/chess/themes.h"
#include "tests/judge/programs.h"

namespace reckoner::judge {
namespace {

std::vector<TestCase> testsIn(const Exercise& exercise, std::string_view name, std::uint64_t seed = 1) {
    return Suite(exercise, {.seed = seed}).tests(*std::ranges::find(exercise.groups(), name, &Group::name));
}

chess::Position positionIn(const TestCase& test) {
    return boards::positionOf(chess::parseGrid(test.input).value().board);
}

} // namespace

class SuiteTest : public QObject {
    Q_OBJECT

private slots:
    void boardsAreSettledAndHaveNoLastNewline() {
        for (const Exercise* exercise : {&checkExercise(), &mateExercise()}) {
            for (const Group& group : exercise->groups()) {
                for (const TestCase& test : testsIn(*exercise, group.name, 7)) {
                    QCOMPARE(test.input.size(), 71U);
                    const chess::Board board = positionIn(test).board();
                    QVERIFY2(boards::isSettled(board), test.input.c_str());
                    QCOMPARE(boards::hasBackRankPawn(board), group.name == "back-ranks");
                }
            }
        }
    }

    void falseWaysOutAreMates() {
        for (const char* name : {"false-escapes", "false-defences"}) {
            const auto tests = testsIn(mateExercise(), name);
            QVERIFY(tests.size() > 100);
            for (const TestCase& test : tests) {
                QCOMPARE(mateExercise().answer(test.input).value(), "100\n");
            }
        }
    }

    void trueWaysOutAreTheOnlyOnes() {
        for (const std::string name : {"escapes", "defences"}) {
            const auto tests = testsIn(mateExercise(), name);
            QVERIFY(tests.size() > 100);
            for (const TestCase& test : tests) {
                const chess::Position position = positionIn(test);
                const chess::MoveList moves = legalMoves(position);
                QVERIFY2(position.inCheck() && !moves.empty(), test.input.c_str());
                QCOMPARE(moves.size(), moves[0].kind() == chess::MoveKind::Promotion ? 4 : 1);
                QCOMPARE(moves[0].from() == position.king(chess::Color::Black), name == "escapes");
            }
        }
    }

    void onlyTheLargestTestsAreGivenMoreTime() {
        for (const TestCase& test : testsIn(changeExercise(), "overflow")) {
            QCOMPARE(test.forgivesSlowness, std::stoi(test.input) > 1'000'000);
        }
        QCOMPARE(testsIn(blackjackExercise(), "long-game").front().timeScale, 3);
    }

    void theSeedChoosesTheTests() {
        const auto last = [](std::uint64_t seed) { return testsIn(vectorsExercise(), "search", seed).back().input; };
        QCOMPARE(last(3), last(3));
        QVERIFY(last(3) != last(4));
    }

    void shrinkingOffersOnlyValidSimplerBoards() {
        const TestCase crowded = testsIn(mateExercise(), "false-defences").back();
        const auto inputs = mateExercise().simpler(crowded.input);
        QVERIFY(inputs.size() > 20);
        for (const std::string& input : inputs) {
            const chess::Board board = chess::parseGrid(input).value().board;
            QVERIFY(boards::isSettled(board) && !boards::hasBackRankPawn(board));
            QVERIFY(std::ranges::count_if(input, isLetter) < std::ranges::count_if(crowded.input, isLetter));
        }
    }

    void everyFaultyExampleIsCaught() {
        for (const ExercisePtr& exercise : builtInExercises()) {
            const Submission& example = exercise->wrongPrograms().front().submission;
            const auto report =
                judgeSubmission(example, Suite(*exercise, {}),
                                {.sandbox = test::sandbox(), .threads = coreCount(), .checksMemory = false});
            QCOMPARE(report.value().verdict(), Verdict::WrongAnswer);
            QCOMPARE(report->compilerOutput, "");
        }
    }

    void refusesBadSettings() {
        QVERIFY(validate({}, changeExercise()));
        QVERIFY(validate({.timeLimit = 0.1}, changeExercise()));
        QVERIFY(validate({.timeLimit = 60}, changeExercise()));
        QVERIFY(!validate({.timeLimit = 0.099}, changeExercise()));
        QVERIFY(!validate({.timeLimit = qQNaN()}, changeExercise()));
        QVERIFY(!validate({.timeLimit = 60.001}, changeExercise()));
        QVERIFY(!validate({.groups = {{"mates", false}}}, changeExercise()));
        QVERIFY(!validate(test::only(changeExercise(), {}), changeExercise()));
    }
};

RECKONER_TEST(SuiteTest)

} // namespace reckoner::judge

#include "suite_test.moc"
