#include "tests/judge/programs.h"

#include <QTemporaryDir>

namespace reckoner::cli {

class JudgeCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString write(const QString& name, std::string_view from, std::string_view to) const {
        return test::writeFile(folder_.filePath(name), test::edited(judge::changeExercise(), from, to));
    }

    static test::Run judgeChange(QStringList arguments) {
        if (!test::sandbox().confines()) {
            arguments << "--no-sandbox";
        }
        return test::reckon(QStringList{"judge", "change", "--skip", "small,boundaries,search"} + arguments);
    }

private slots:
    void reportsTheSmallestFailureAsJson() {
        const auto run =
            judgeChange({write("short.c", "int quarters", "cents = (short)cents; int quarters"), "--json"});
        QCOMPARE(run.status, 1);
        const QJsonObject result = run.json().value(0);
        QCOMPARE(result["verdict"], "wrong answer");
        QCOMPARE(result["group"], "overflow");
        QCOMPARE(result["input"], "32768\n");
        QVERIFY(result["expected"].toString().contains("1310 Quarter(s)"));
        QVERIFY(result["actual"].toString().contains("-1310 Quarter(s)"));
        QCOMPARE(judgeChange({folder_.filePath("short.c"), "--skip", "overflow"}).status, 0);
    }

    void comparesBytesOnlyWhenStrict() {
        const QString program = write("spaces.c", "(ies)", "(ies) ");
        QVERIFY(judgeChange({program}).output.startsWith("Accepted"));
        const auto strict = judgeChange({program, "--strict"});
        QCOMPARE(strict.status, 1);
        QVERIFY(strict.output.contains("Penny(ies)·¶"));
    }

    void keepsAProgramsOutputAsText() {
        const QString program = write("escapes.c", "Nickel", "\\033[2J\\377");
        const auto run = judgeChange({program});
        QVERIFY(run.output.contains("\\x1B[2J\\xFF") && !run.output.contains('\x1b'));
        QCOMPARE(judgeChange({program, "--json"}).json().size(), 1);
    }

    void judgesAClassDespiteBrokenSubmissions() {
        write("class/right.c", "main", "main");
        write("class/=SUM(1,2).c", "int quarters", "cents = (short)cents; int quarters");
        write("class/broken.c", "return 0;", "return 0");
        write("class/loop/main.c", "return 0;", "for (volatile unsigned i = 1; i; i++);");
        write("class/notes.txt", "main", "main");
        const auto run = judgeChange({"--class", folder_.filePath("class"), "--csv", "-", "--time-limit", "0.1"});
        QCOMPARE(run.status, 0);
        const QStringList lines = run.output.split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0], "submission,verdict,score,samples,overflow,note");
        QVERIFY2(lines[1].startsWith("\"'=SUM(1,2).c\",wrong answer,3,1,0,"), qPrintable(lines[1]));
        QVERIFY(lines[2].startsWith("broken.c,compile error,0,0,0,"));
        QVERIFY(lines[3].startsWith("loop,time limit,0,0,0,"));
        QVERIFY(lines[4].startsWith("notes.txt,not judged,,,,"));
        QCOMPARE(lines[5], "right.c,accepted,100,1,1,");
    }

    void leavesNoStudentOutOfTheGradebook() {
        QVERIFY(QFile::link(write("odd/__bob.c", "main", "main"), folder_.filePath("odd/link.c")));
        write("odd/__MACOSX/a.c", "main", "main");
        const auto run = judgeChange({"--class", folder_.filePath("odd"), "--csv", "-"});
        const QStringList lines = run.output.split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1].startsWith("__bob.c,accepted,"));
        QVERIFY(lines[2].startsWith("link.c,not judged,"));
    }

    void checksTheOutputPathBeforeJudging() {
        write("early/a.c", "main", "main");
        const auto run = judgeChange({"--class", folder_.filePath("early"), "--csv", folder_.filePath("no/a.csv")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("cannot write") && run.output.isEmpty());
    }

    void keepsControlCodesInNamesFromTheTerminal() {
        write("codes/\x1b[2Ja.c", "return 0;", "return 0");
        write("codes/\x1b]0;b\a.txt", "main", "main");
        for (const QStringList& form : {QStringList(), QStringList{"--json"}, QStringList{"--csv", "-"}}) {
            const auto run = judgeChange(QStringList{"--class", folder_.filePath("codes")} + form);
            QVERIFY(run.output.contains("[2Ja") && !(run.output + run.errors).contains('\x1b'));
        }
    }

    void refusesAFolderOfTooManySubmissions() {
        for (int index = 0; index < 5000; ++index) {
            test::writeFile(folder_.filePath(QString("crowd/%1.txt").arg(index)), "");
        }
        QCOMPARE(judgeChange({"--class", folder_.filePath("crowd"), "--json"}).json().size(), 5000);
        test::writeFile(folder_.filePath("crowd/late.txt"), "");
        QVERIFY(judgeChange({"--class", folder_.filePath("crowd")}).errors.contains("at most 5,000"));
    }

    void cutsALongCompilerReportShortExceptInJson() {
        const QString program = folder_.filePath("warned.c");
        QVERIFY(
            !judgeChange({test::writeFile(program, test::sourceWithWarnings(6))}).output.contains("…\n\n  samples"));
        QVERIFY(judgeChange({test::writeFile(program, test::sourceWithWarnings(9))}).output.contains("…\n\n  samples"));
        QVERIFY(judgeChange({program, "--json"}).json().value(0)["compiler_output"].toString().size() > 9000);
    }

    void takesAnySeedOf63Bits() {
        QCOMPARE(judgeChange({"--statement", "--seed", "9223372036854775807"}).status, 0);
        QCOMPARE(judgeChange({"--statement", "--seed", "9223372036854775808"}).status, 2);
    }

    void doesNotBlameBubblewrapForAMissingTemporaryFolder() {
        SKIP_WITHOUT_SANDBOX();
        const auto run = test::runProgram("env", {"TMPDIR=" + folder_.filePath("absent"), test::programPath("reckon"),
                                                  "judge", "change", write("a.c", "main", "main")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("temporary folder") && !run.errors.contains("sandbox"), qPrintable(run.errors));
    }

    void saysWhenThereIsNoSandbox() {
        const auto run = test::reckon({"judge", "change", write("a.c", "/ 25", "/ 26"), "--no-sandbox", "--json"});
        QVERIFY(run.errors.contains("no sandbox"));
        QCOMPARE(run.json().value(0)["sandboxed"], false);
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("exercise") << "poker a.c" << "choose blackjack";
        QTest::newRow("nothing") << "mate" << "name a PROGRAM";
        QTest::newRow("two tasks") << "mate a.c --statement" << "only one";
        QTest::newRow("file") << "mate absent.c --no-sandbox" << "cannot read";
        QTest::newRow("limit") << "mate a.c --time-limit 0" << "time limit";
        QTest::newRow("group") << "mate --skip overflow a.c" << "has no group";
        QTest::newRow("kattis") << "blackjack --kattis a.zip" << "no fixed answers";
    }

    void refusesBadUsage() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const auto run = test::reckon(("judge " + arguments).split(' '), {}, folder_.filePath("."));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(message), qPrintable(run.errors));
    }
};

RECKONER_TEST(JudgeCommandTest)

} // namespace reckoner::cli

#include "judge_command_test.moc"
