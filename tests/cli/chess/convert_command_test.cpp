#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace reckoner::test {

class ConvertCommandTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kStudy =
        "[Event \"Study\"]\n[Mine \"kept\"]\n\n{Start} 1. e4! {[%cal Ge2e4]} (1. d4 -- 2. c4) 1... e5 *\n";

    /// What pgn-extract makes of the games. It drops one that it cannot read, and says so.
    static Run extracted(const QString& pgn) {
        QString program = QStandardPaths::findExecutable("pgn-extract");
        program = program.isEmpty() ? "/usr/games/pgn-extract" : program;
        return runProgram(program, {"-s", "-w1000"}, pgn.toUtf8());
    }

private slots:
    void theMainLineAloneComesWithAWarning() {
        const Run run = reckon({"chess", "convert", "pgn"}, kStudy);
        QVERIFY(run.output.endsWith("[Mine \"kept\"]\n\n1. e4 e5 *\n\n"));
        QVERIFY(run.errors.contains("of 1 entry are dropped; --full keeps them"));
        QCOMPARE(reckon({"chess", "convert", "pgn"}, "1. f3 e5 2. g4 Qh4# 0-1").errors, "");
    }

    void pgnExtractReadsAFullGameAsItReadsTheOriginal() {
        const Run run = reckon({"chess", "convert", "pgn", "--full"}, kStudy);
        QCOMPARE(run.errors, "");
        const QString original = extracted(kStudy).output;
        QVERIFY2(original.contains("[%cal Ge2e4]"), "pgn-extract is needed");
        QCOMPARE(extracted(run.output).output.section("[Mine", 1), original.section("[Mine", 1));
    }

    void pgnExtractReadsEverySavedSolution() {
        // A zugzwang, a threat that nothing parries, the same in three, set play with no solution, and a helpmate.
        const QByteArray problems = "kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n"
                                    "7k/p7/8/8/8/8/8/KRR5 w - - dm 2;\n"
                                    "7k/p4K1p/8/8/8/8/8/2B5 w - - dm 2;\n"
                                    "7k/p4K1p/7P/8/8/8/8/7N w - - dm 5;\n"
                                    "k7/8/1K6/8/8/8/8/7R b - - Stipulation h#1;\n"
                                    "8/p7/8/8/8/1n6/2k5/K1B5 w - - dm 2;\n";
        const Run saved = reckon({"chess", "solve", "--pgn"}, problems);
        QCOMPARE(saved.status, 0);
        QVERIFY(saved.output.contains("-- {threat}"));
        const Run read = extracted(saved.output);
        QCOMPARE(read.output.count("[Event "), 6);
        QCOMPARE(read.output.count('('), saved.output.count('('));
    }

    void aProblemGoesThroughOliveAndPopeyeUnchanged() {
        const QString olive =
            reckon({"chess", "convert", "olv"}, "kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2; id \"M\";").output;
        const QString popeye = reckon({"chess", "convert", "popeye"}, olive.toUtf8()).output;
        QCOMPARE(popeye, "BeginProblem\nTitle M\nPieces\n  White Kc8 Ra1 Pb6\n  Black Ka8 Bb8 Pa7 Pb7\n"
                         "Stipulation #2\nEndProblem\n");
        QCOMPARE(reckon({"chess", "convert", "olv"}, popeye.toUtf8()).output, olive);
        QCOMPARE(reckon({"chess", "solve", "--json"}, popeye.toUtf8()).json()[0]["keys"].toArray(), QJsonArray{"a1a6"});
    }

    void aPuzzleIsSolvedWhereItStarts() {
        const Run run = reckon({"chess", "solve", "--start", "--json"},
                               "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w\"]\n1. Ra6 bxa6 2. b7# *");
        QCOMPARE(run.json().value(0)["stipulation"].toString(), "#2");
        QCOMPARE(run.json().value(0)["keys"].toArray(), QJsonArray{"a1a6"});
    }

    void aPuzzleTakenAtItsEndGetsAHint() {
        const Run run =
            reckon({"chess", "solve", "--stipulation", "#2"}, "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w\"]\n1. Ra6 *");
        QVERIFY(run.errors.contains("--start takes it as a puzzle"));
    }

    void controlCodesNeverReachTheTerminal() {
        const QByteArray game = "[White \"a\x1B]0;x\x07\xC2\x9B\"]\n[Stipulation \"\x1B[2J\"]\n1. e4 {\x1B[31m} *";
        for (const QString command : {"verdict", "solve", "convert pgn --full", "convert olv", "convert popeye"}) {
            const Run run = reckon(("chess " + command).split(' '), game);
            const QString shown = run.output + run.errors;
            QVERIFY2(!shown.isEmpty() && !shown.contains(QChar(0x1B)) && !shown.contains(QChar(0x9B)),
                     qPrintable(command));
        }
    }
};

RECKONER_TEST(ConvertCommandTest)

} // namespace reckoner::test

#include "convert_command_test.moc"
