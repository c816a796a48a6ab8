#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace reckoner {

class SolveCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* kMorphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n";
    static constexpr const char* kCollection = R"(---
algebraic: {white: [Kb6, Rh1], black: [Ka8]}
stipulation: "#1"
---
authors: [Nobody]
algebraic: {white: [Kb6, Rh1, Rg1], black: [Ka8]}
stipulation: "#1"
---
algebraic: {white: [Kb6, Gh1], black: [Ka8]}
stipulation: "#1"
)";

    static test::Run solve(const QStringList& arguments, const QByteArray& input) {
        return test::reckon(QStringList{"chess", "solve"} + arguments, input);
    }

private slots:
    void givesTheKeysOrTheCount() {
        const QJsonObject mate = solve({"--json"}, kMorphy).json().at(0);
        QCOMPARE(mate["keys"].toArray(), QJsonArray{"a1a6"});
        QCOMPARE(mate["verdict"].toString(), "sound");
        QVERIFY(!mate.contains("play"));
        const test::Run help = solve({"--json", "--stipulation", "h#1"}, "k7/8/1K6/8/8/8/8/7R b\n");
        QCOMPARE(help.json().at(0)["solutions"].toInt(), 1);
    }

    void givesAResultForEachTwinAndEachHalfOfADuplex() {
        const auto results = solve({"--json"}, "---\nalgebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: h#1.0\n"
                                               "options: [Duplex]\ntwins: {b: Stipulation h#0.5}\n")
                                 .json();
        QCOMPARE(results.size(), 4);
        QCOMPARE(results[0]["stipulation"].toString(), "h#1");
        QVERIFY(results[1]["duplex"].toBool() && results[1]["twin"] == "a");
        QCOMPARE(results[2]["shortest"].toDouble(), 0.5);
    }

    void firstGivesOneKeyOrAProofThatThereIsNone() {
        QCOMPARE(solve({"--first", "--json"}, kMorphy).json().at(0)["key"].toString(), "a1a6");
        const QJsonObject none = solve({"--first", "--json", "--stipulation", "#1"}, kMorphy).json().at(0);
        QVERIFY(none["key"].isNull() && none["verdict"] == "no solution");
    }

    void noSolutionIsAnAnswer() {
        const test::Run run = solve({"--json", "--stipulation", "#1"}, kMorphy);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json().at(0)["keys"], QJsonValue(QJsonArray()));
    }

    void runningOutOfTimeIsNot() {
        const QByteArray start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\n";
        const QJsonObject result =
            solve({"--json", "--stipulation", "#20", "--time-limit", "0.05"}, start).json().at(0);
        QCOMPARE(result["verdict"].toString(), "unknown");
        QVERIFY(result["keys"].isNull() && result["solutions"].isNull());
    }

    void hasEveryFormOfOutput() {
        QVERIFY(solve({}, kMorphy).output.contains("but 1...a6!"));
        QCOMPARE(solve({"--brief"}, kMorphy).output.count('\n'), 1);
        QVERIFY(solve({"--pgn"}, kMorphy).output.contains("1. Ra6 $1"));
        QCOMPARE(solve({"--json", "--full"}, kMorphy).json().at(0)["tries"].toArray().size(), 1);
        QCOMPARE(solve({"--try", "Ra5"}, kMorphy).output, "1.Ra5? is refuted by 1...a6!\n");
        QCOMPARE(solve({"--try", "a1a5", "--json"}, kMorphy).json().at(0)["refutation"].toString(), "a7a6");
    }

    void aSavedSolutionPosesTheSameProblem() {
        const QByteArray pgn = solve({"--pgn"}, kMorphy).output.toUtf8();
        QCOMPARE(solve({}, pgn).output, solve({}, kMorphy).output);

        const QByteArray twoKeys = "algebraic: {white: [Kb6, Rh1, Rg1], black: [Ka8]}\nstipulation: '#1'\n"
                                   "intended-solutions: 2\n";
        QCOMPARE(solve({"--check"}, solve({"--pgn"}, twoKeys).output.toUtf8()).output,
                 "1 problem: 1 sound, 0 unsound\n");
    }

    void aGameIsSolvedWhereItEnds() {
        const test::Run run = solve({"--json", "--stipulation", "#1"}, "[Event \"?\"]\n\n1. f3 e5 2. g4 *\n");
        QCOMPARE(run.json().at(0)["keys"].toArray(), QJsonArray{"d8h4"});
    }

    void aMoveIsTriedAsComposersWriteIt() {
        const QByteArray smothered = "6rk/6pp/8/6N1/8/8/8/K7 w - - dm 1;\n";
        for (const char* move : {"Nf7", "Sf7", "1.Nf7#!", "1. Sf7"}) {
            QVERIFY2(solve({"--try", move}, smothered).output.startsWith("1.Nf7#! solves it."), move);
        }
        QCOMPARE(solve({"--try", "1."}, smothered).status, 2);
    }

    void aDefenceAfterZugzwangHasItsNumber() {
        const test::Run run = solve({"--stipulation", "s#2"}, "8/8/8/7R/7p/8/6RP/3B1k1K w\n");
        QVERIFY2(run.output.contains("1.Re5! zugzwang 1...h3\n"), qPrintable(run.output));
    }

    void aConditionIsNeverPassedOver() {
        for (const char* field : {"conditions: [Circe]", "options: [SetPlay Maximummer]", "options: {Circe: yes}"}) {
            const QByteArray entry = "algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: '#1'\n";
            QCOMPARE(solve({"--json"}, entry + field).json().at(0)["verdict"].toString(), "unsupported");
        }
    }

    void norIsItLostInAnotherFormat() {
        const QByteArray circe = "algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: '#1'\noptions: [Circe]";
        for (const char* format : {"pgn", "epd"}) {
            const test::Run run = solve({"--json"}, test::reckon({"chess", "convert", format}, circe).output.toUtf8());
            QCOMPARE(run.status, 0);
            QVERIFY(run.json().at(0)["reason"].toString().contains("Circe"));
        }
    }

    void aTriedCaptureOfNothingIsPointedOut() {
        QVERIFY(solve({"--try", "Rxa6"}, kMorphy).errors.contains("captures nothing"));
    }

    void takesOptionsUpToTheirLimits() {
        for (const auto& [option, within, past] : {std::tuple{"--memory-limit", "32", "31"},
                                                   {"--memory-limit", "1000000", "1000001"},
                                                   {"--time-limit", "10000000", "10000001"},
                                                   {"--threads", "256", "257"}}) {
            QVERIFY2(solve({option, within}, kMorphy).output.contains("Sound"), option);
            QVERIFY2(solve({option, past}, kMorphy).errors.contains(option), option);
        }
    }

    void solvesInASmallAddressSpace() {
        const auto run = [](const char* kilobytes, const QStringList& arguments) {
            const QStringList shell{"-c", "ulimit -v $0 && exec \"$@\"", kilobytes, test::programPath("reckon")};
            return test::runProgram("sh", shell + arguments, "k7/8/8/3K4/8/8/8/7R w\n");
        };
        if (run("30000", {"--version"}).status != 0) {
            QSKIP("a sanitizer needs more address space than this");
        }
        const QStringList arguments{"chess", "solve", "--stipulation", "#6", "--json", "--threads", "8"};
        for (const char* kilobytes : {"30000", "210000"}) {
            QCOMPARE(run(kilobytes, arguments).output, run("unlimited", arguments).output);
        }
    }

    void listsUnsupportedEntriesWithTheirReason() {
        const test::Run run = solve({"--json"}, kCollection);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json().at(2)["reason"].toString(), "it has fairy pieces (Gh1)");
        QVERIFY(run.json().at(2)["keys"].isNull());
    }

    void aDamagedEntryIsBadInput() {
        const test::Run run = solve({"--json"}, QByteArray(kCollection).replace("Rg1", "Rg9"));
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("line 6"));
        QCOMPARE(run.json().size(), 2);
    }

    void checksACollection() {
        const test::Run run = solve({"--check"}, kCollection);
        QCOMPARE(run.status, 1);
        QVERIFY(run.output.startsWith("line 4: Nobody  #1  Cooked: 2 keys."));
        QVERIFY(run.output.endsWith("3 problems: 1 sound, 1 unsound, 1 unsupported\n"));
        QCOMPARE(solve({"--check"}, kMorphy).status, 0);
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("check") << QStringList{} << "k7/8/8/8/8/8/8/R3K3 w - - dm 1;" << "line 1: Black is in check";
        QTest::newRow("none") << QStringList{} << "k7/8/8/8/8/8/8/4K3 w" << "--stipulation";
        QTest::newRow("kind") << QStringList{"--stipulation", "x#2"} << kMorphy << "is not one such as #2";
        QTest::newRow("length") << QStringList{"--stipulation", "#100"} << kMorphy << "from 1 to 99";
        QTest::newRow("time") << QStringList{"--time-limit", "nan"} << kMorphy << "--time-limit";
        QTest::newRow("memory") << QStringList{"--memory-limit", "1"} << kMorphy << "--memory-limit";
        QTest::newRow("pass") << QStringList{"--try=--"} << "k7/8/8/8/8/8/8/R3K3 b - - dm 1;" << "cannot pass";
        QTest::newRow("move") << QStringList{"--try", "Qd4"} << kMorphy << "Qd4";
    }
    void namesWhatIsWrong() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, input);
        QFETCH(QString, message);
        const test::Run run = solve(arguments, input.toUtf8());
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(message), qPrintable(run.errors));
    }
};

RECKONER_TEST(SolveCommandTest)

} // namespace reckoner

#include "solve_command_test.moc"
