#include "judge/export/packages.h"
#include "tests/judge/programs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <yaml-cpp/yaml.h>

namespace reckoner::judge {
namespace {

/// Python's own reader checks the archive's structure and checksums.
bool unpack(const std::string& zip, const QString& folder) {
    const QString path = test::writeFile(folder + ".zip", QByteArray::fromStdString(zip));
    return test::runProgram("/usr/bin/python3", {"-m", "zipfile", "-e", path, folder}).status == 0;
}

/// Lays out the folders around source/ as Gradescope does, runs the autograder and returns its results.
QJsonObject runAutograder(const QTemporaryDir& root, const QString& name, const QByteArray& source) {
    test::writeFile(root.filePath("submission/" + name), source);
    QFile::copy(root.filePath("source/run_autograder"), root.filePath("run_autograder"));
    test::runProgram("bash", {root.filePath("run_autograder")}, {}, root.filePath("submission"));
    return QJsonDocument::fromJson(test::readFile(root.filePath("results/results.json"))).object();
}

QJsonObject autograde(const Suite& suite, const QString& name, const QByteArray& source,
                      const QString& damagedFile = {}) {
    const QTemporaryDir root;
    if (!unpack(gradescopeZip(suite).value(), root.filePath("source")) ||
        !QFile::exists(root.filePath("source/setup.sh"))) {
        return {};
    }
    if (!damagedFile.isEmpty()) {
        test::writeFile(root.filePath(damagedFile), "damaged");
    }
    return runAutograder(root, name, source);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void gradescopeScoresByGroup() {
        const Suite suite(checkExercise(), test::only(checkExercise(), {"samples", "many-checks"}));
        QCOMPARE(autograde(suite, "my solution.c", test::edited(checkExercise()))["score"].toDouble(), 100);
        const QJsonObject wrong = autograde(suite, "a.c", test::edited(checkExercise(), "count++", "count = 1"));
        QCOMPARE(wrong["score"].toDouble(), 50);
        QCOMPARE(wrong["tests"][1]["max_score"].toDouble(), 50);
        QVERIFY(wrong["tests"][1]["output"].toString().contains("Expected:\n2\n"));
    }

    void gradescopeAlwaysWritesResults_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("damagedFile");
        QTest::addColumn<QString>("said");
        QTest::newRow("compile error") << "a.c" << "int main( {" << "" << "error";
        QTest::newRow("crash") << "a.py" << "import os; os.abort()" << "" << "crashed";
        QTest::newRow("time-out") << "a.py" << "import time; time.sleep(20)" << "" << "out of time";
        QTest::newRow("flood") << "a.c"
                               << "int puts(const char*); int main() { for (int i = 0; i < 9999999; i++) puts(\"x\"); }"
                               << "" << "too much";
        QTest::newRow("no source") << "a.pdf" << "" << "" << "Submit C";
        QTest::newRow("grader crash") << "a.py" << "" << "source/tests.json" << "stopped before";
    }

    void gradescopeAlwaysWritesResults() {
        QFETCH(QString, name);
        QFETCH(QString, source);
        QFETCH(QString, damagedFile);
        QFETCH(QString, said);
        Settings settings = test::only(changeExercise(), {"samples"});
        settings.timeLimit = 0.5;
        const QJsonObject results = autograde(Suite(changeExercise(), settings), name, source.toUtf8(), damagedFile);
        QCOMPARE(results["score"].toDouble(-1), 0);
        QVERIFY2(QJsonDocument(results).toJson().contains(said.toUtf8()), QJsonDocument(results).toJson());
    }

    void gradescopeStopsBeforeItsHostWould() {
        const QTemporaryDir root;
        QVERIFY(unpack(gradescopeZip(Suite(changeExercise(), {})).value(), root.filePath("source")));
        const QString grader = root.filePath("source/grade.py");
        test::writeFile(grader, test::readFile(grader).replace("TOTAL_SECONDS = 540", "TOTAL_SECONDS = 0"));
        const QJsonObject results = runAutograder(root, "a.c", test::edited(changeExercise()));
        QVERIFY(results["tests"][0]["output"].toString().contains("autograder ran out of time"));
    }

    void gradescopeAuditsBlackjackAsTheJudgeDoes() {
        const Exercise& exercise = blackjackExercise();
        const Suite suite(exercise, {});
        for (const auto& [from, to] : {std::pair{"main", "main"},
                                       {"<= 16", "<= 17"},
                                       {"% 13", "% 9"},
                                       {"money >= 5", "money > 0"},
                                       {"Not enough money for a $5 bet.", ""},
                                       {"return 0", "return 1"}}) {
            const QByteArray source = test::edited(exercise, from, to).replace("time(NULL)", "1");
            const Report report =
                judgeSubmission({Language::C, {{"a.c", source.toStdString(), true}}}, suite, {test::sandbox(), 1, true})
                    .value();
            QCOMPARE(autograde(suite, "a.c", source)["score"].toDouble(-1), report.score());
        }
    }

    void kattisPackageFollowsTheFormat() {
        for (const ExercisePtr& exercise : std::span(builtInExercises()).subspan(1)) {
            const QTemporaryDir root;
            const Suite suite(*exercise, test::only(*exercise, {"samples", exercise->groups().back().name}));
            QVERIFY(unpack(kattisZip(suite, "somewhere/week1.zip").value(), root.filePath("out")));
            const QDir package(root.filePath("out/week1"));
            const YAML::Node problem = YAML::LoadFile(package.filePath("problem.yaml").toStdString());
            QCOMPARE(problem["validator_flags"].as<std::string>(), "case_sensitive");
            QVERIFY(test::readFile(package.filePath("problem_statement/problem.en.tex")).startsWith("\\problemname{"));
            QCOMPARE(test::readFile(package.filePath("submissions/accepted/solution.c")), test::edited(*exercise));
            for (const QDir data : {package.filePath("data/sample"), package.filePath("data/secret")}) {
                const QString last = data.filePath(data.entryList({"*.in"}).last());
                const QByteArray input = test::readFile(last);
                QCOMPARE(test::readFile(last.chopped(2) + "ans").toStdString(),
                         exercise->answer(input.toStdString()).value());
                const QStringList validator{package.filePath("input_validators/validate.py")};
                QCOMPARE(test::runProgram("/usr/bin/python3", validator, input).status, 42);
                QCOMPARE(test::runProgram("/usr/bin/python3", validator, input + "0").status, 43);
            }
        }
    }

    void kattisRefusesWhatItCannotHold() {
        QVERIFY(!kattisZip(Suite(blackjackExercise(), {}), "blackjack.zip"));
        QVERIFY(!kattisZip(Suite(changeExercise(), {}), "Week 1.zip"));
        QVERIFY(!kattisZip(Suite(changeExercise(), test::only(changeExercise(), {"samples"})), "change.zip"));
    }
};

RECKONER_TEST(ExportTest)

} // namespace reckoner::judge

#include "export_test.moc"
