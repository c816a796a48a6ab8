#include "tests/judge/classes.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace reckoner::cli {

class GradeCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    test::Run grade(const QString& arguments) const {
        return test::reckon(("grade " + arguments).split(' '), {}, folder_.path());
    }

private slots:
    void initTestCase() {
        test::writeFile(folder_.filePath("week4.yaml"), test::kQuickAssignment);
        test::writeFile(folder_.filePath("canvas.csv"),
                        "Student,ID,Section,Week 4 (8),Quiz (9)\nAnn,11,A,,\nCy,13,A,,\n");
        const std::string wrong = test::changeWith("/ 25", "/ 33");
        test::writeZip(folder_.filePath("class.zip"),
                       {{"ann_11_1_work.zip", test::zipOf({{"a.c", test::changeWith()}, {"b.c", wrong}})},
                        {"bo_LATE_12_2_a.c", test::changeWith("cents", "amount")},
                        {"cy_13_3_work.zip", "cut short"},
                        {"di_14_4_b.c", wrong}});
    }

    void givesALineOfJsonForEachStudent() {
        const auto rows = grade("week4.yaml class.zip --json").json();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0]["problems"][1]["verdict"], "wrong answer");
        QCOMPARE(rows[0]["total"].toDouble(), 6);
        QCOMPARE(rows[0]["similar"].toArray(), QJsonArray({"bo", "di"}));
        QCOMPARE(rows[1]["problems"][1]["verdict"], "missing");
        QCOMPARE(rows[1]["late_days"].toInt(), 1);
        QCOMPARE(rows[1]["total"].toDouble(), 4.8);
        QCOMPARE(rows[2]["problems"][0]["verdict"], "not judged");
        QVERIFY(rows[2]["total"].isNull() && rows[2]["problems"][0]["points"].isNull());
    }

    void writesTheTeachersFiles() {
        const auto run = grade(
            "week4.yaml class.zip --csv out.csv --feedback pages --gradebook canvas.csv --filled up.csv --late ann=2");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.contains("Failing alike:\n  b.c: ann and di\n"), qPrintable(run.output));
        QVERIFY(test::readFile(folder_.filePath("out.csv")).contains("\r\ncy,13,,,0,,"));
        QVERIFY(test::readFile(folder_.filePath("up.csv")).endsWith("Ann,11,A,3.6,\r\nCy,13,A,,\r\n"));
        QVERIFY(test::readFile(folder_.filePath("pages/di.html")).contains("<svg"));
    }

    void keepsControlCodesInNamesFromTheTerminal() {
        test::writeFile(folder_.filePath("codes/\x1b[2Jann/\x1b[1m.rar"), "");
        test::writeFile(folder_.filePath("codes/\x1b[3m.pdf"), "");
        const auto run = grade("week4.yaml codes");
        QVERIFY(run.output.contains("[2Jann") && run.output.contains("[1m.rar") && run.errors.contains("[3m.pdf"));
        QVERIFY(!(run.output + run.errors).contains('\x1b'));
    }

    void aFaultyExerciseCostsNobodyPoints() {
        test::writeFile(folder_.filePath("faulty/statement.md"), "Print it.\n");
        test::writeFile(folder_.filePath("faulty/solution.py"), "raise SystemExit(3)\n");
        test::writeFile(folder_.filePath("faulty/input.txt"), "n: 1..9\n");
        test::writeFile(folder_.filePath("faulty.yaml"), "problems: [{file: a.c, exercise: faulty, points: 1}]");
        const auto run = grade("faulty.yaml class.zip --json");
        QVERIFY(run.errors.contains("Nobody was judged on a.c"));
        QVERIFY(run.json().at(0)["total"].isNull());
    }

    void refusesBeforeGrading_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("assignment") << "week5.yaml class.zip" << "there is no assignment";
        QTest::newRow("no class") << "week4.yaml" << "name the SUBMISSIONS";
        QTest::newRow("download") << "week4.yaml absent.zip" << "cannot find submissions";
        QTest::newRow("csv") << "week4.yaml class.zip --csv no/a.csv" << "cannot write";
        QTest::newRow("feedback") << "week4.yaml class.zip --feedback class.zip" << "cannot make the folder";
        QTest::newRow("autograder") << "week4.yaml --gradescope no/a.zip" << "cannot write";
        QTest::newRow("student") << "week4.yaml class.zip --late eve=1" << "not in the class";
        QTest::newRow("days") << "week4.yaml class.zip --late ann" << "STUDENT=DAYS";
        QTest::newRow("column") << "cards-and-coins class.zip --gradebook canvas.csv --filled a.csv" << "\"Quiz (9)\"";
    }

    void refusesBeforeGrading() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const auto run = grade(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(message) && run.output.isEmpty(), qPrintable(run.errors));
    }
};

RECKONER_TEST(GradeCommandTest)

} // namespace reckoner::cli

#include "grade_command_test.moc"
