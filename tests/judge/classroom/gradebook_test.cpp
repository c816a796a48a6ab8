#include "judge/classroom/stored_results.h"
#include "tests/judge/classes.h"

namespace reckoner::judge {

class GradebookTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasNotJudgedHasNoTotalUntilItIsMarked() {
        Gradebook book = test::bookOf({{{"ann"}, -1}});
        QCOMPARE(book.total(0), std::nullopt);
        book.setMark({0, 1}, 2.5, "");
        QCOMPARE(book.total(0), 8.5);
    }

    void latenessCostsAShareOfTheTotal() {
        Gradebook book = test::bookOf({{{"ann", "11", "", 1}, 0.5}});
        for (const auto& [days, total] : {std::pair{1, 6.4}, {0, 8.0}, {2, 4.8}, {3, 0.0}}) {
            book.setLateDays(0, days);
            QCOMPARE(book.total(0), total);
        }
    }

    void aFailureIsNeverRoundedUpToFullMarks() { QCOMPARE(test::bookOf({{{"ann"}, 0.9999}}).points({0, 1}), 3.99); }

    void aMarkHoldsOnlyForTheCodeThatItWasGivenTo() {
        Gradebook book = test::bookOf({{{"ann"}, 0.5}});
        book.setMark({0, 1}, 1, "Look again.");
        QVERIFY(book.total(0) == 7 && !book.earlierMark({0, 1}));
        book.results.grades[0].attempts[1].code = "handed in again";
        QCOMPARE(book.total(0), 8);
        QCOMPARE(book.earlierMark({0, 1}).value().comment, "Look again.");
    }

    void aMarkKeepsItsShareWhenTheProblemsWorthChanges() {
        Gradebook book = test::bookOf({{{"ann"}, 0.5}});
        book.setMark({0, 1}, 3, "");
        book.assignment.problems[1].points = 2;
        QCOMPARE(book.points({0, 1}), 1.5);
    }

    void groupsThoseWhoFailAlike() {
        Gradebook book = test::bookOf({{{"a"}, 0.5}, {{"b"}, 1}, {{"c"}, 0.4}, {{"d"}, 0.5}, {{"e"}, -1}, {{"f"}, -1}});
        book.results.grades[3].attempts[1] = test::attemptEarning(0.5, "30\n");
        QCOMPARE(book.failureGroups().size(), 1U);
        QCOMPARE(book.failureGroups()[0].rows, std::vector<std::size_t>({0, 2}));
        QVERIFY(book.failingAlike({1, 1}).empty());
    }

    void resultsAndMarksComeBackAsTheyWereStored() {
        Gradebook book = test::bookOf({{{"an\xE9", "", "an\xE9.zip", 1}, 0.5}, {{"bo"}, -1}});
        Attempt& attempt = book.results.grades[0].attempts[1];
        attempt.program = {Language::Python, {{"b.py", std::string("\xFF\0", 2), true}}};
        attempt.report.deductions = {{0.25, "Why."}};
        attempt.report.findings = {{FindingKind::Memory, "b.py", 3, "Here."}};
        attempt.alike = {{1, 90}};
        book.setMark({0, 0}, 5, "é");
        book.setLateDays(1, 2);
        const std::string packed = packResults(book.results);
        const Gradebook back{book.assignment, unpackResults(packed, 2).value(),
                             unpackMarks(packMarks(book.marks)).value()};
        QCOMPARE(back.marks, book.marks);
        QCOMPARE(back.total(0), 5.2);
        QCOMPARE(back.total(1), std::nullopt);
        QCOMPARE(back.attempt({0, 1}).program.files[0].content, attempt.program.files[0].content);
        QCOMPARE(back.attempt({0, 1}).report.findings, attempt.report.findings);
        QCOMPARE(back.attempt({0, 1}).report.firstFailed()->failure->input, "29\n");
        QCOMPARE(back.similarTo(0), std::vector<std::string>{"bo"});
        QVERIFY(!unpackResults(packed, 3) && !unpackResults(packed.substr(0, 99), 2));
    }
};

RECKONER_TEST(GradebookTest)

} // namespace reckoner::judge

#include "gradebook_test.moc"
