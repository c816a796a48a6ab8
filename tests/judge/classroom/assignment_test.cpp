#include "tests/judge/classes.h"

namespace reckoner::judge {

class AssignmentTest : public QObject {
    Q_OBJECT

private slots:
    void theSheetsHaveTheirPoints() {
        const Assignment chess = openAssignment("vectors-and-chess").value();
        QCOMPARE(chess.fullMarks(), 8);
        QCOMPARE(chess.extraCredit(), 3);
        QCOMPARE(chess.late.shareKept(1), 0.8);
        QCOMPARE(chess.late.shareKept(2), 0);
        const Assignment cards = openAssignment("cards-and-coins").value();
        QCOMPARE(cards.fileNames(), std::vector<std::string>({"blackjack.c", "makechange.c"}));
        QVERIFY(cards.fullMarks() == 100 && cards.problems[0].settings.ansi && cards.late.shareKept(2) == 1);
    }

    void whatItWritesReadsBackTheSame() {
        Assignment first = parseAssignment(test::kQuickAssignment, {}).value();
        first.title = "a: [b] #c";
        first.problems[1].settings = {.seed = 9, .timeLimit = 0.3, .strict = true, .groups = {{"small", false}}};
        const Assignment second = parseAssignment(assignmentYaml(first, {"change", "change"}), {}).value();
        QCOMPARE(second.title, first.title);
        QCOMPARE(second.late.days, 2);
        QCOMPARE(second.problems[0].settings, first.problems[0].settings);
        QCOMPARE(second.problems[1].settings, first.problems[1].settings);
    }

    void refusesWithThePlace_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("misspelt") << "points: 4" << "points: 4, extar: true"
                                  << "line 5: a problem has no key \"extar\"";
        QTest::newRow("twice") << "points: 4" << "points: 4, points: 5" << "line 5: points is given twice";
        QTest::newRow("no points") << "points: 6, " << "" << "line 4: a problem needs \"points\"";
        QTest::newRow("words") << "points: 6" << "points: six" << "line 4: points must be a number";
        QTest::newRow("not a number") << "points: 6" << "points: .nan" << "line 4: points must be a number";
        QTest::newRow("decimal comma") << "points: 6" << "points: 6,5" << "line 4: a problem has no key \"5\"";
        QTest::newRow("same file") << "b.c" << "A.c" << "line 5: two problems have the file";
        QTest::newRow("path") << "b.c" << "../b.c" << "line 5: file must be the name";
        QTest::newRow("exercise") << "b.c, exercise: change" << "b.c, exercise: chang"
                                  << "line 5: there is no exercise";
        QTest::newRow("group") << "small" << "smal" << "line 4: ";
        QTest::newRow("penalty") << "20" << "120" << "line 2: percent_per_day must be a number from 0 to 100";
        QTest::newRow("syntax") << "days: 2}" << "days: 2" << "line ";
    }

    void refusesWithThePlace() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const auto read = parseAssignment(QString(test::kQuickAssignment).replace(from, to).toStdString(), {});
        QVERIFY(!read);
        QVERIFY2(describe(read.error()).starts_with(message.toStdString()), describe(read.error()).c_str());
    }
};

RECKONER_TEST(AssignmentTest)

} // namespace reckoner::judge

#include "assignment_test.moc"
