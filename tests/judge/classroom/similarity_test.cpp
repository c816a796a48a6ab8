#include "judge/classroom/code/similarity.h"
#include "tests/judge/programs.h"

namespace reckoner::judge {
namespace {

Submission sourceOfOneFile(const std::string& source, Language language = Language::C) {
    return {language, {{"a", source, true}}};
}

int percentBetween(const std::string& one, const std::string& other, Language language = Language::C) {
    const Submission first = sourceOfOneFile(one, language);
    const Submission second = sourceOfOneFile(other, language);
    const auto alike = findAlike({&first, nullptr, &second});
    return alike[2].empty() ? 0 : alike[2].front().percent;
}

} // namespace

class SimilarityTest : public QObject {
    Q_OBJECT

    const std::string game_{blackjackExercise().solution()};

private slots:
    void seesThroughNamesCommentsAndLayout() {
        std::string copy = replaceAll(replaceAll(game_, "money", "cash"), ";\n", " ; /* mine */\r\n\r\n");
        copy = "// By someone else\n#include <math.h>\n" + replaceAll(copy, "Dealer", "House");
        QCOMPARE(percentBetween(game_, copy), 100);
    }

    void seesThroughANameChangedInOneFunctionOnly() {
        const std::string twice = "int twice(int n) { return n + n; }\n";
        const std::string rest = "int main(void) { int n; scanf(\"%d\", &n); return printf(\"%d\", twice(n)); }";
        QCOMPARE(percentBetween(twice + rest, "int twice(int x) { return x + x; }\n" + rest), 100);
    }

    void findsACopyWithASmallChange() {
        const int percent =
            percentBetween(game_, "int unused(void) { return 4; }\n" + replaceAll(game_, "<= 16", "< 17"));
        QVERIFY(percent >= 80 && percent < 100);
    }

    void leavesOthersAlone() {
        QCOMPARE(percentBetween(std::string(checkExercise().solution()), game_), 0);
        QCOMPARE(percentBetween(test::edited(changeExercise()).toStdString(),
                                test::edited(changeExercise(), "/ 25", "/ 26").toStdString()),
                 0);
        const std::string constant = "#include <stdio.h>\nint main(void) { puts(\"100\"); return 0; }";
        QCOMPARE(percentBetween(constant, constant), 0);
    }

    void readsPythonsCommentsAndDivision() {
        const std::string script =
            "n = int(input())\nq = n // 25\nd = n % 25 // 10\nprint(q, d, n % 25 % 10 // 5, n % 5)\n";
        QCOMPARE(
            percentBetween(script, "'''Mine.'''\n" + replaceAll(script, "\nq =", " # it's so\nq ="), Language::Python),
            100);
        QCOMPARE(percentBetween(script, replaceAll(script, "// 10", "// 11"), Language::Python), 0);
    }

    void marksOnlyTheSharedLines() {
        const auto lines = sharedLines(sourceOfOneFile("double x = 1.5e3 * 7;\n\n\n" + game_), sourceOfOneFile(game_));
        QVERIFY(!lines[0].contains(1) && lines[0].size() > 20);
    }
};

RECKONER_TEST(SimilarityTest)

} // namespace reckoner::judge

#include "similarity_test.moc"
