#include "judge/exercise_check.h"
#include "judge/exercises/own/exercise_folder.h"
#include "judge/exercises/statement_products.h"
#include "judge/experiment.h"
#include "tests/judge/programs.h"

#include <QTemporaryDir>

namespace reckoner::judge {
namespace {

using Files = QMap<QString, QByteArray>;

constexpr const char* kLargest =
    "#include <stdio.h>\nint main(void) {\n    int n, a[300], best = -1000;\n"
    "    scanf(\"%d\", &n);\n    for (int i = 0; i < n; i++) {\n        scanf(\"%d\", &a[i]);\n"
    "        if (a[i] > best) best = a[i];\n    }\n    printf(\"%d\\n\", best);\n}\n";

QByteArray largest(const char* from, const char* to) {
    return QByteArray(kLargest).replace(from, to);
}

} // namespace

class OwnExerciseTest : public QObject {
    Q_OBJECT

    QTemporaryDir root_;
    int count_ = 0;
    Judging judging_{.sandbox = test::sandbox(), .threads = coreCount(), .checksMemory = false};

    /// The exercise "the largest of some numbers", with these files changed. A null one is left out.
    Result<ExercisePtr> exerciseWith(const Files& changes) {
        Files files{{"statement.md", "# Largest\n\nPrint it."},
                    {"solution.c", kLargest},
                    {"samples/1.in", "2\r\n4 7\r\n"},
                    {"input.txt", "n: 1..300\na[n]: -999..999\n"}};
        files.insert(changes);
        const QString folder = root_.filePath(QString::number(++count_));
        for (auto file = files.begin(); file != files.end(); ++file) {
            if (!file->isNull()) {
                test::writeFile(folder + '/' + file.key(), *file);
            }
        }
        return openExercise(folder.toStdString());
    }

    Result<std::shared_ptr<const Suite>>
    suiteWith(const Files& changes, std::initializer_list<std::string_view> groups = {"samples", "tiny"}) {
        return exerciseWith(changes).and_then([&](const ExercisePtr& exercise) {
            return prepareSuite(*exercise, test::only(*exercise, groups), judging_);
        });
    }

    Report reportOn(const QByteArray& source, const Suite& suite) const {
        return judgeSubmission(test::inC(source), suite, judging_).value();
    }

    QString faultsOf(const Files& changes) {
        const ExercisePtr exercise = exerciseWith(changes).value();
        const auto claims =
            checkExerciseItself(*exercise, test::only(*exercise, {"samples", "longest"}), {test::sandbox()}).value();
        QString faults;
        for (const Claim& claim : claims) {
            faults += claim.holds ? "" : claim.sentence.c_str();
        }
        return faults;
    }

private slots:
    void theStarsOfAProductAreNoEmphasis() {
        QCOMPARE(escapingProducts("*just* 2*n*(a[1]*b), **not** a\\*b*"), "*just* 2\\*n\\*(a[1]\\*b), **not** a\\*b*");
        for (const char* code : {"`n*2`", "``a`b*c``", "```c\nx*y;\n```", "So:\n\n    x*y\n\tx*y"}) {
            QCOMPARE(escapingProducts(code), code);
        }
        QCOMPARE(escapingProducts("a lone ` in 2*3"), "a lone ` in 2\\*3");
    }

    void shrinksAndGivesOnlyTheHintThatFits() {
        const auto suite =
            suiteWith({{"wrong/zero.c", "/* Hint: All may be\n * negative. */\n" + largest("-1000", "0")}}).value();
        QVERIFY(fullStatement(suite->exercise())
                    .starts_with("# Largest\n\nPrint it.\n\nFor this input:\n\n```\n2\n4 7\n```"));
        QCOMPARE(reportOn(kLargest, *suite).verdict(), Verdict::Accepted);
        const Failure alike = reportOn(largest("best = -1000", "best = 1 - 1"), *suite).firstFailed()->failure.value();
        QCOMPARE(alike.input, "1\n-1\n");
        QCOMPARE(alike.hint, "All may be negative.");
        const Failure byChance =
            reportOn(largest("\", best)", "\", best == 7 ? 7 : 0)"), *suite).firstFailed()->failure.value();
        QCOMPARE(byChance.mismatch.actual, "0\n");
        QCOMPARE(byChance.hint, "");
    }

    void findsARareAnswerAndDoesNotCallItsDenialExtraText() {
        const QByteArray model = "#include <stdio.h>\nint main(void) { int a, b, c; scanf(\"%d%d%d\", &a, &b, &c);"
                                 "puts(a + b == c || a + c == b ? \"a sum\" : \"not a sum\"); }";
        const auto suite =
            suiteWith({{"solution.c", model}, {"input.txt", "a[3]: 1000..9999"}, {"samples/1.in", "1234 2345 3579"}},
                      {"samples", "borders"});
        const Report report = reportOn(QByteArray(model).replace("|| a + c == b", ""), *suite.value());
        QCOMPARE(report.failedGroups(), std::vector<std::string>{"borders"});
        QCOMPARE(report.firstFailed()->failure->hint, "");
    }

    void keepsASlipOfFormatWhileShrinking() {
        const auto suite = suiteWith({}, {"samples"}).value();
        const QByteArray chatty = largest("printf(\"%d", "printf(\"Of 17: %d").replace("-1000", "3");
        QVERIFY(reportOn(chatty, *suite).firstFailed()->failure->hint.starts_with("The expected output is there"));
    }

    void saysHowAFileThatIsNotUtf8WasRead() {
        const auto exercise = exerciseWith({{"statement.md", "Donnez le plus grand \xE9l\xE9ment de la s\xE9rie.\n"}});
        QVERIFY(exercise.value()->description().notes.at(0).starts_with("\"statement.md\" is not UTF-8"));
    }

    void namesTheSizeFromWhichAnArrayIsTooSmall() {
        const auto suite = suiteWith({}, {"longest"}).value();
        const Report report = judgeSubmission(test::inC(largest("i < n;", "i < n && i < 250;")
                                                            .replace("-1000;", "-1000, k = 0;")
                                                            .replace("best);", "n > 250 ? k - 5000 : best);")),
                                              *suite, judging_)
                                  .value();
        QCOMPARE(report.firstFailed()->failure->hint, "It fails from n = 251. Inputs cut to n = 250 pass.");
    }

    void callsTheStudentsFunctionFromTheSupport() {
        const auto suite = suiteWith({{"input.txt", "n: 1..9"},
                                      {"samples/1.in", {}},
                                      {"exercise.yaml", "flags: -DSHIFT=1\n"},
                                      {"support/twice.h", "int twice(int);"},
                                      {"solution.c", "int twice(int n) { return 2 * n; }"},
                                      {"support/main.c", "#include <stdio.h>\n#include <twice.h>\nint main(void) { int "
                                                         "n; scanf(\"%d\", &n); printf(\"%d\", twice(n) + SHIFT); }"}})
                               .value();
        QCOMPARE(suite->exercise().answer("4\n").value(), "9");
        QCOMPARE(reportOn("#include \"twice.h\"\nint twice(int n) { return n + n; }", *suite).verdict(),
                 Verdict::Accepted);
        QCOMPARE(reportOn("int twice(int n) { return n * n; }", *suite).verdict(), Verdict::WrongAnswer);
    }

    void shrinksAmongWhatAGeneratorMade() {
        const auto suite =
            suiteWith({{"input.txt", {}},
                       {"generator.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { "
                                       "printf(\"2\\n-%d -%d\\n\", atoi(v[1]) % 9 + 1, atoi(v[2]) + 1); }"}})
                .value();
        QCOMPARE(suite->exercise().groups().size(), 4U);
        QCOMPARE(reportOn(largest("-1000", "0"), *suite).firstFailed()->failure->input.size(), 8U);
    }

    void blamesTheExerciseForItsOwnFaults_data() {
        QTest::addColumn<Files>("changes");
        QTest::addColumn<QString>("message");
        const auto generator = [](const char* body) { return Files{{"input.txt", {}}, {"generator.py", body}}; };
        QTest::newRow("no compile") << Files{{"solution.c", "int main( {"}} << "its model does not compile";
        QTest::newRow("crash") << Files{{"solution.c", largest("printf", "if (n == 3) return 1; printf")}}
                               << "its model fails on this input:\n3\n";
        QTest::newRow("hang") << Files{{"solution.c", "int main(void) { for (;;); }"},
                                       {"exercise.yaml", "time_limit: 0.1"}}
                              << "still working after 0.1 s";
        QTest::newRow("silent") << Files{{"solution.c", "int main(void) {}"}} << "prints nothing on any test";
        QTest::newRow("generator") << generator("1 / 0") << "ZeroDivisionError";
        QTest::newRow("no test") << generator("pass") << "there is no test";
        QTest::newRow("pattern") << Files{{"input.txt", "n: 1.."}} << "input.txt: line 1";
        QTest::newRow("sample") << Files{{"samples/2.in", "1\n1000\n"}}
                                << "samples/2.in does not fit the pattern: line 2";
    }

    void blamesTheExerciseForItsOwnFaults() {
        QFETCH(Files, changes);
        QFETCH(QString, message);
        const auto suite = suiteWith(changes);
        QVERIFY(!suite);
        const QString said = QString::fromStdString(suite.error().message);
        QVERIFY2(said.contains("is at fault") && said.contains(message), qPrintable(said));
    }

    void refusesAFolderThatCannotBeRead() {
        const auto complaint = [this](const Files& changes) {
            return QString::fromStdString(
                exerciseWith(changes)
                    .map([](const auto&) { return std::string(); })
                    .or_else([](const Error& error) { return Result<std::string>(error.message); })
                    .value());
        };
        QVERIFY(complaint({{"solution.c", {}}}).contains("there is no solution.c"));
        QVERIFY(complaint({{"statement.md", {}}}).contains("statement.md"));
        QVERIFY(complaint({{"generator.py", "pass"}}).contains("keep one"));
        QVERIFY(complaint({{"exercise.yaml", "title: A\ntime-limit: 3"}}).contains("line 2: there is no key"));
        QVERIFY(complaint({{"exercise.yaml", "compare: numbers\ntolerance: 0,5"}}).contains("tolerance is a number"));
        QVERIFY(!judgeSubmission(test::inC(kLargest), Suite(*exerciseWith({}).value(), {}), judging_));
    }

    void checksItself() {
        QCOMPARE(faultsOf({{"wrong/zero.c", largest("-1000", "0")}}), "");
        QCOMPARE(faultsOf({{"wrong/right.c", kLargest}}), "The wrong program right.c passes every test.");
        QVERIFY(faultsOf({{"solution.c", largest("int n, a[300]", "static int a[299]; int n")}})
                    .contains("solution.c, line 6"));
    }

    void judgesAnInputOfOnesOwnOnlyIfItFits() {
        const auto suite = suiteWith({}, {"samples"}).value();
        const Submission wrong = test::inC(largest("-1000", "0"));
        QCOMPARE(tryInput(wrong, "1\n55\n", *suite, judging_)->verdict().value(), Verdict::Accepted);
        QCOMPARE(tryInput(wrong, "1\n-55\n", *suite, judging_)->failure.value().mismatch.expected, "-55\n");
        const Experiment outside = tryInput(wrong, "1\n5000\n", *suite, judging_).value();
        QVERIFY(!outside.verdict() && outside.output == "5000\n");
    }

    void readsAHintFromAnyKindOfComment() {
        for (const char* source : {"// Hint: a\n// b\nint x; // c", "/*\n * Hint: a b\n */",
                                   "#!/bin/python\n# Hint: a\n#   b\n\n# c", R"("""Hint: a b""")"}) {
            QCOMPARE(hintInSource(source), "a b");
        }
        QCOMPARE(hintInSource("// mine\nputs(\"Hint: a\");"), "");
    }
};

RECKONER_TEST(OwnExerciseTest)

} // namespace reckoner::judge

#include "own_exercise_test.moc"
