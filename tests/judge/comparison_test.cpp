#include "judge/output/comparison.h"
#include "tests/support/test.h"

namespace reckoner::judge {

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void forgivesOnlyTheEndsOfLines() {
        for (const char* same : {"a b\n1", "a b \t\n1\n", "a b\r\n1\r\n", "a b\n1\n\n"}) {
            QVERIFY2(sameOutput("a b\n1\n", same, false), same);
            QVERIFY2(!sameOutput("a b\n1\n", same, true), same);
        }
        for (const char* other : {" a b\n1\n", "a  b\n1\n", "a b\n\n1\n", "A b\n1\n", "a b 1\n", ""}) {
            QVERIFY2(!sameOutput("a b\n1\n", other, false), other);
        }
    }

    void comparesWordsAndNumbers() {
        const Comparison byWords{CompareBy::Words};
        const Comparison roughly{CompareBy::Numbers, 0.01};
        QVERIFY(!byWords.difference("a 1\n", " a\n\n1", false) && byWords.difference("a 1\n", "a 1.0", false));
        QVERIFY(!roughly.difference("x 0.10\n", "x 0.11", false) && !roughly.difference("1000", "1e3", false));
        QCOMPARE(roughly.difference("x 0.10", "x 0.12", false).value(),
                 R"(Word 2 of the output is "0.12", and should be within 0.01 of "0.10".)");
        QVERIFY(roughly.difference("1", "nan", false) && roughly.difference("1", "1 1", false));
        QVERIFY(roughly.difference("100000000000000000000001", "100000000000000000000002", false));
    }

    void neverShowsTwoTextsAlike() {
        QVERIFY(compareLines("same\n", "same \n", false, 20).empty());
        const ComparedLine line = compareLines("a\tb", "a\\tb", false, 20).at(0);
        QVERIFY(line.differs && line.expected != line.actual);
    }

    void hintsOnlyAtWhatItCanSee() {
        QVERIFY(formatHint("yes\n", "Yes\n").starts_with("Only capital"));
        QVERIFY(formatHint("1 2\n", "1\n2\n").starts_with("Only spaces"));
        QVERIFY(formatHint("1\n", "").starts_with("Nothing"));
        QVERIFY(formatHint("1\n", "Checks: 1\n").starts_with("The expected output is there"));
        QCOMPARE(formatHint("1\n", "100\n"), "");
        QCOMPARE(formatHint("1\n", "-1\n"), "");
    }

    void spellsOutWhatCannotBeSeen() {
        QCOMPARE(visibleLine("a b  \r\n"), "a b··\\r¶");
        QCOMPARE(visibleLine("\x1b[2J\t\xff"), "\\x1B[2J\\t\\xFF");
        QCOMPARE(visibleLine("é\u00a0\ufeff"), "é\\u00A0\\uFEFF");
        QCOMPARE(visibleText("one\n\ttwo\a and more", 9), "one\n\ttwo\\x07…");
    }

    void showsTheFirstDifferenceOfLongOutputs() {
        const std::string start = std::string(50, '\n') + std::string(500, 'x');
        const auto lines = compareLines(start + "1\n", start + "2\n", false, 20);
        QVERIFY(lines.size() <= 5);
        QVERIFY(lines.back().differs);
        QCOMPARE(lines.back().expected, "…xxxxxxxxxx1");
        QCOMPARE(lines.back().actual, "…xxxxxxxxxx2");
    }

    void doesNotTakeASpaceAtTheCutForATrailingOne() {
        QCOMPARE(compareLines("Dealer has 17\n1", "Dealer has 17\n2", false, 11).front().actual, "Dealer has …");
    }

    void showsAMissingNewlineInStrictMode() {
        const auto lines = compareLines("1\n", "1", true, 20);
        QCOMPARE(lines.size(), 1U);
        QCOMPARE(lines[0].expected, "1¶");
        QCOMPARE(lines[0].actual, "1");
    }
};

RECKONER_TEST(ComparisonTest)

} // namespace reckoner::judge

#include "comparison_test.moc"
