#include "judge/export/feedback.h"
#include "judge/export/gradebook_csv.h"
#include "judge/export/portal_gradebook.h"
#include "tests/judge/classes.h"

namespace reckoner::judge {
namespace {

constexpr const char* kCanvasExport = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Week 4 (8),Current Score\n"
                                      ",,,,,,Manual Posting,\n"
                                      "    Points Possible,,,,,5.00,10.00,(read only)\n"
                                      "\"Lee, Ann\",11,00123,alee@example.edu,\"A, \"\"B\"\"\",4.00,,80\n"
                                      "\"Lee, Ann\",12,00124,alee2@example.edu,A,EX,,\n"
                                      "\"O'Neil, Bo\",13,00125,bo@example.edu,A,,3.00,\n";

FilledGradebook filledIn(const std::string& text, const Gradebook& book) {
    const PortalSheet portal = PortalSheet::read(text).value();
    return fillGradebook(portal, book, portal.columnFor(book.assignment.title).value_or("New"));
}

QStringList linesOf(const std::string& csv) {
    return QString::fromStdString(csv).split("\r\n");
}

} // namespace

class GradebooksTest : public QObject {
    Q_OBJECT

private slots:
    void oursLeavesBlankWhatWasNotJudged() {
        Gradebook book = test::bookOf({{{"=ann\x1b"}, 0.5}, {{"bo", "12", "", 1}, -1}});
        book.setMark({0, 1}, std::nullopt, "Close, but no.");
        QCOMPARE(linesOf(gradebookCsv(book)),
                 QStringList({"student,id,a.c,b.c,late_days,total,similar,notes,comments",
                              "'=ann\\x1B,,6,2,0,8,,b.c: wrong answer.,\"b.c: Close, but no.\"",
                              "bo,12,6,,1,,,b.c: not judged.,", ""}));
    }

    void canvasGetsOurColumnAndKeepsTheRest() {
        const auto filled = filledIn(
            kCanvasExport, test::bookOf({{{"leeann (12)", "12"}, 0.5}, {{"oneilbo", "13"}, -1}, {{"cy", "14"}, 1}}));
        QCOMPARE(replaceAll(filled.csv, "\r", ""), replaceAll(kCanvasExport, "EX,,", "EX,8,"));
        QCOMPARE(filled.warnings, std::vector<std::string>({"Not found in that gradebook: cy.",
                                                            "Not filled in, since a problem was not judged: oneilbo.",
                                                            "Left as they were, with no work found: Ann Lee."}));
    }

    void fillsEachShapeOfExport_data() {
        QTest::addColumn<QString>("headings");
        QTest::addColumn<QString>("row"); // The grade goes at the @.
        QTest::addColumn<QString>("grade");
        QTest::newRow("Canvas, names apart")
            << "LastName,FirstName,ID,Section,Week 4 (8),Current Score (Fall 2026)\n    Points Possible,,,,20.00,"
            << "Lee,Ann,7,A,@," << "17";
        QTest::newRow("Canvas, decimal commas")
            << "Student;ID;Section;Week 4 (8)\n    Points Possible;;;10,00" << "Lee, Ann;7;A;@" << "\"8,5\"";
        QTest::newRow("Canvas, out of a thousand")
            << "Student,ID,Section,Week 4 (8)\n    Points Possible,,,\"1,000.00\"" << "Ann,7,A,@" << "850";
        QTest::newRow("worksheet in German")
            << "ID,Vollständiger Name,ID-Nummer,Status,Bewertung,Bestwertung,Feedback als Kommentar"
            << "Teilnehmer/in7,Ann Lee,123,Abgegeben,@,\"25,00\"," << "\"21,25\"";
        QTest::newRow("worksheet, names apart") << "Identifier,First name,Last name,Status,Grade (Week 4),Maximum grade"
                                                << "Participant 7,Ann,Lee,Submitted,@,10.00" << "8.5";
        QTest::newRow("grade export")
            << "First name,Last name,Assignment: Week 4 (Real),Assignment: Week 4 (Letter),Course total (Real)"
            << "Ann,Lee,@,-,-" << "8.5";
    }

    void fillsEachShapeOfExport() {
        QFETCH(QString, headings);
        QFETCH(QString, row);
        QFETCH(QString, grade);
        const auto filled = filledIn((headings + '\n' + QString(row).remove('@')).toStdString(),
                                     test::bookOf({{{"Ann Lee", "7"}, 0.625}}));
        QCOMPARE(linesOf(filled.csv), (headings + '\n' + row.replace('@', grade) + '\n').split('\n'));
    }

    void anExcuseStaysAndAReplacedGradeIsTold() {
        const auto filled = filledIn("Student,ID,Section,Week 4 (8)\nPoints Possible,,,10\nAnn,1,A,EX\nBo,2,A,3.00\n",
                                     test::bookOf({{{"ann", "1"}, 1}, {{"bo", "2"}, 1}}));
        QCOMPARE(linesOf(filled.csv).mid(2, 2), QStringList({"Ann,1,A,EX", "Bo,2,A,10"}));
        QCOMPARE(filled.warnings.at(1), "Another grade or comment was replaced: bo.");
    }

    void aTeamsTotalGoesToEachMemberAndMoodlesLatenessIsTold() {
        const auto filled = filledIn("Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
                                     "Participant 1,Ann,Submitted - 3 mins late,Team A,,10.00\n"
                                     "Participant 2,Bo,Submitted,Team A,,10.00\n"
                                     "Participant 3,Cy,No submission,Team B,,10.00\n",
                                     test::bookOf({{{"Team A", "3"}, 1}}));
        QCOMPARE(linesOf(filled.csv).filter("Team A,10,").size(), 2);
        QCOMPARE(filled.warnings, std::vector<std::string>({"Late by Moodle, but given no days late here: Team A.",
                                                            "Left as they were, with no work found: Cy."}));
    }

    void aPlainNameIsFoundByAnythingThatNamesOneStudent() {
        for (const char* name : {"00125", "bo", "BO@example.edu", "Bo O'Neil", "oneilbo", "oneil_bo"}) {
            QVERIFY2(linesOf(filledIn(kCanvasExport, test::bookOf({{{name}, 1}})).csv)[5].endsWith(",A,,10,"), name);
        }
        QCOMPARE(
            filledIn(replaceAll(kCanvasExport, "Bo\"", "Élan\""), test::bookOf({{{"e\u0301lan oneil"}, 1}})).filled,
            1U);
        QCOMPARE(filledIn(kCanvasExport, test::bookOf({{{"Ann Lee"}, 1}})).filled, 0U);
        QCOMPARE(filledIn(kCanvasExport, test::bookOf({{{"00125"}, 1}, {{"bo"}, 0.5}})).filled, 0U);
    }

    void aNewColumnGetsItsPointsPossible() {
        const QStringList lines =
            linesOf(filledIn(replaceAll(kCanvasExport, "Week 4", "Week 3"), test::bookOf({{{"x", "13"}, 1}})).csv);
        QVERIFY(lines[0].endsWith("Score,New") && lines[2].endsWith("only),10") && lines[5].endsWith("3.00,,10"));
    }

    void moodlesWorksheetIsScaledAndTakesTheComments() {
        Gradebook book = test::bookOf({{{"Ann Lee", "7"}, 0.5}});
        book.setMark({0, 1}, std::nullopt, "i<n");
        const auto filled = filledIn("Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n"
                                     "\"Participant 17\",\"Ann Lee\",\"No submission\",,100.00,\n"
                                     "\"Participant 7\",\"Ann Lee\",Submitted,,100.00,\n",
                                     book);
        QVERIFY(linesOf(filled.csv)[1].endsWith(",,100.00,"));
        QCOMPARE(linesOf(filled.csv)[2], "\"Participant 7\",\"Ann Lee\",Submitted,80,100.00,\"b.c: i&lt;n\"");
        QVERIFY(filled.warnings.at(0).find("scaled") != std::string::npos);
    }

    void moodlesGradeExportIsMatchedByNameInAnyLanguage() {
        const auto filled =
            filledIn("Vorname;Nachname;ID-Nummer;\"Aufgabe: Week 4 (Punkte)\";\"Kurs gesamt (Punkte)\"\n"
                     "Ann;\"von Lee\";;-;-\n",
                     test::bookOf({{{"Ann von Lee", "7"}, 0.625}}));
        QCOMPARE(linesOf(filled.csv)[1], "Ann;\"von Lee\";;\"8,5\";-");
    }

    void refusesWhatIsNoGradebook() {
        QVERIFY(!PortalSheet::read("Dear all,\nhere they are.\n"));
        QVERIFY(!PortalSheet::read("ID,Name,Bewertung,Skala\nTeilnehmer/in7,Ann,,\"nein\nja\"\n"));
        QCOMPARE(PortalSheet::read("a,b,c\n\"d,e,f\n").error().line, 2U);
    }

    void feedbackKeepsEveryonesTextAsTextAndNamesNobodyElse() {
        Gradebook book = test::bookOf({{{"../<i>"}, 0.5}, {{"Somebody"}, 1}, {{"somebody"}, -1}});
        Attempt& attempt = book.results.grades[0].attempts[1];
        attempt.program.files = {{"b.c", "puts(\"<script>\");", true}};
        attempt.report.groups[1].failure->mismatch = {"1 Q 0 D 0 N 4 P", "<script>"};
        attempt.alike = {{1, 100}};
        book.setMark({0, 1}, 3, "<script>");
        const auto pages = feedbackPages(book);
        QCOMPARE(pages[0].path, "_..__i_.html");
        QCOMPARE(pages[2].path, "somebody (2).html");
        const QString page = QString::fromStdString(pages[0].content);
        QVERIFY(!page.contains("<script") && !page.contains("<i>") && !page.contains("Somebody"));
        QVERIFY(page.contains("9 of 10") && page.contains("<svg") && page.contains("× 4"));
        QVERIFY(pages[2].content.find("not marked yet") != std::string::npos);
    }
};

RECKONER_TEST(GradebooksTest)

} // namespace reckoner::judge

#include "gradebooks_test.moc"
