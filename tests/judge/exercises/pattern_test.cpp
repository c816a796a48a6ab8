#include "judge/exercises/pattern/borders.h"
#include "judge/exercises/pattern/generation.h"
#include "judge/exercises/pattern/instance.h"
#include "judge/exercises/pattern/simplification.h"
#include "tests/support/test.h"

#include <QDate>
#include <QRegularExpression>

#include <set>

namespace reckoner::judge::pattern {
namespace {

std::vector<std::string> inputsOf(const Pattern& pattern, Flavour flavour, std::size_t count = 25) {
    Random random(1);
    return generateInputs(pattern, flavour, count, {400}, random);
}

QString misfit(std::string_view text, std::string_view input) {
    const auto row = readInput(parsePattern(text).value(), input);
    return row ? QString() : QString::fromStdString(describe(row.error()));
}

std::string shrunk(std::string_view text, std::string input, const std::function<bool(const std::string&)>& fails) {
    const Pattern pattern = parsePattern(text).value();
    for (;;) {
        const auto candidates = simplerInputs(pattern, input);
        const auto next = std::ranges::find_if(candidates, fails);
        if (next == candidates.end()) {
            return input;
        }
        input = *next;
    }
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheCenturiesOfLeapYears() {
        const Pattern pattern = parsePattern("y: 1600..2400, m: 1..12, d: 1..31").value();
        Answers answers;
        const auto answerAll = [&](const std::vector<std::string>& inputs) {
            for (const std::string& input : inputs) {
                const Row row = readInput(pattern, input).value();
                const auto part = [&row](std::size_t index) { return static_cast<int>(row[index].items.front()); };
                answers[input] = QDate::isValid(part(0), part(1), part(2)) ? "valid" : "invalid";
            }
            return Result<void>();
        };
        QVERIFY(answerAll(inputsOf(pattern, Flavour::Random, 200)));
        Random random(1);
        const auto found = searchBorders(pattern, 1000, {4, 28, 29, 30, 31, 100, 400}, answers, answerAll, random);
        std::set<std::string> onCenturies;
        for (const std::string& input : found.value()) {
            if (input.ends_with("00 2 29\n")) {
                onCenturies.insert(answers[input]);
            }
        }
        QCOMPARE(onCenturies.size(), 2U);
    }

    void whatIsGeneratedOrShrunkFits_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        QTest::newRow("array") << "n: 0..40\na[n]: -5..5 sorted" << R"(\d+\n(-?[0-5]( -?[0-5])*)?\n)";
        QTest::newRow("permutation") << "n: 1..30, a[n]: 1..n distinct" << R"(\d+( [1-9]\d?)+\n)";
        QTest::newRow("few values") << "n: 1..900\na[n]: 1..20 distinct sorted" << R"(\d\d?\n\d+( \d+){0,19}\n)";
        QTest::newRow("decimals") << "x: -9.99..9.9, y: x..10" << R"(-?\d\.\d\d -?\d+\.\d\d\n)";
        QTest::newRow("64 bits") << "a: -9223372036854775808..18446744073709551615" << R"(-?\d{1,20}\n)";
        QTest::newRow("text") << "s: 0..9 of \"-a-c#, \", k: 1..3 # why" << R"([-a-c#, ]{0,9} [123]\n)";
        QTest::newRow("grid") << "r: 1..6, c: 1..6\nr lines of s: c..c of \".#\""
                              << R"([1-6] [1-6]\n([.#]{1,6}\n){1,6})";
        QTest::newRow("words") << "3 lines of op: one of + - *, a: 1..2" << R"(([-+*] [12]\n){3})";
        QTest::newRow("graph") << "n: 2..9, m: 1..n\nm lines of u: 1..n-1, v: u+1..n" << R"(\d \d\n([1-8] [2-9]\n)+)";
        QTest::newRow("cases") << "t: 1..3\nt lines of k: 1..3, k lines of x: 0..1"
                               << R"([123]\n([123]\n([01]\n){1,3}){1,3})";
        QTest::newRow("texts") << "n: 1..4, w[n]: 1..3 of \"éa\"" << R"([1-4]( [éa]{1,3}){1,4}\n)";
    }

    void whatIsGeneratedOrShrunkFits() {
        QFETCH(QString, text);
        QFETCH(QString, shape);
        const Pattern pattern = parsePattern(text.toStdString()).value();
        const QRegularExpression whole(QRegularExpression::anchoredPattern(shape));
        for (const Flavour flavour :
             {Flavour::Tiny, Flavour::Equal, Flavour::Limits, Flavour::Random, Flavour::Longest}) {
            auto inputs = inputsOf(pattern, flavour);
            QVERIFY(inputs.size() >= 3);
            std::ranges::copy(simplerInputs(pattern, inputs.back()), std::back_inserter(inputs));
            for (const std::string& input : inputs) {
                QVERIFY2(whole.match(QString::fromStdString(input)).hasMatch(), input.c_str());
                const auto row = readInput(pattern, input);
                QVERIFY2(row, input.c_str());
                QCOMPARE(render(pattern, *row), input);
            }
        }
    }

    void reachesTheBoundsAndTheModelsNumbers() {
        const auto years = inputsOf(parsePattern("year: 1..9999").value(), Flavour::Limits, 110);
        for (const char* year : {"1\n", "400\n", "9999\n"}) {
            QCOMPARE(std::ranges::count(years, year), 1);
        }
        QVERIFY(
            inputsOf(parsePattern("n: 1..5000\na[n]: 0..9").value(), Flavour::Longest).front().starts_with("5000\n"));
    }

    void keepsToTheLimitOnItems() {
        const auto inputs =
            inputsOf(parsePattern("n: 1..1000000000\nn lines of a[n]: 0..1").value(), Flavour::Longest, 1);
        QVERIFY(inputs.at(0).size() > 500'000 && inputs.at(0).size() < 2'300'000);
        QVERIFY(inputsOf(parsePattern("a[3]: 1..2 distinct").value(), Flavour::Tiny).empty());
    }

    void shrinksToWhatMatters() {
        const auto has = [](const char* part) {
            return [part](const std::string& input) { return input.find(part) != std::string::npos; };
        };
        QCOMPARE(shrunk("n: 1..9\na[n]: -99..99\nb[n]: 1..99", "4\n17 -63 5 80\n11 12 77 14\n", has("77")),
                 "1\n0\n77\n");
        QCOMPARE(shrunk("m: 1..9\nm lines of op: one of add div, a: 0..99", "3\nadd 4\ndiv 50\nadd 9\n", has("div")),
                 "1\ndiv 0\n");
        QCOMPARE(shrunk("s: 1..80 of \"a-z \"", "the quick  brown fox\n", has("  ")), "  \n");
        QCOMPARE(withLeadingSize(parsePattern("n: 2..9\na[n]: 0..9").value(), "4\n1 2 3 4\n", 2).value(), "2\n1 2\n");
        QVERIFY(!withLeadingSize(parsePattern("n: 2..9\na[n]: 0..9").value(), "4\n1 2 3 4\n", 1));
    }

    void saysWhereAnInputDeparts() {
        QCOMPARE(misfit("n: 1..3\na[n]: 0..9", "2 \n 1  2\n\n"), "");
        QCOMPARE(misfit("n: 1..3\na[n]: 0..9", "2\n1\n"), "line 2: a should be a number from 0 to 9, but is missing");
        QCOMPARE(misfit("n: 1..3", "2 2\n"), "line 1: the line goes on after its last field");
        QCOMPARE(misfit("a[2]: 0..9 sorted", "2 1\n"), "line 1: a is not sorted");
        QVERIFY(misfit("x: 0.0..1.0", "0.25").contains("from 0.0 to 1.0"));
    }

    void saysWhereAPatternIsWrong_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "# nothing" << "the pattern is empty";
        QTest::newRow("name") << "n: 1..5\na[m]: 1..2" << "line 2, column 3: \"m\" is not the name";
        QTest::newRow("inner name") << "2 lines of k: 1..5\nx: 1..k" << "\"k\" is not the name";
        QTest::newRow("colon") << "n 1..5" << "expected a colon";
        QTest::newRow("order") << "n: 5..1" << "above the second";
        QTest::newRow("size") << "n: 1..18446744073709551616" << "64 bits";
        QTest::newRow("thousands") << "n: 1..1,000" << "expected a field";
        QTest::newRow("dash") << "m: 1-12" << "two dots";
        QTest::newRow("exponent") << "n: 1..1e9" << "expected a comma";
        QTest::newRow("characters") << "s: 1..2 of \"z-a\"" << "runs upwards";
        QTest::newRow("count") << "x: 0.5..1.5, a[x]: 1..2" << "a count is a whole number";
        QTest::newRow("long") << QString(10'001, '#') << "at most 10,000";
    }

    void saysWhereAPatternIsWrong() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto pattern = parsePattern(text.toStdString());
        QVERIFY(!pattern);
        QVERIFY2(QString::fromStdString(describe(pattern.error())).contains(message),
                 describe(pattern.error()).c_str());
    }
};

RECKONER_TEST(PatternTest)

} // namespace reckoner::judge::pattern

#include "pattern_test.moc"
