#include "judge/catalog.h"
#include "judge/export/packages.h"
#include "tests/judge/classes.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <yaml-cpp/yaml.h>

#include <unistd.h>

namespace reckoner::judge {
namespace {

/// Python's own reader checks the archive's structure and checksums.
bool unpack(const std::string& zip, const QString& folder) {
    const QString path = test::writeFile(folder + ".zip", QByteArray::fromStdString(zip));
    return test::runProgram("/usr/bin/python3", {"-m", "zipfile", "-e", path, folder}).status == 0;
}

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir root_;
    ExercisePtr own_;

    /// Lays out the folders around source/ as Gradescope does, runs the autograder and returns its results.
    QJsonObject autograde(const std::vector<ArchiveFile>& files, const QStringList& options = {}) const {
        QDir(root_.filePath("submission")).removeRecursively();
        for (const ArchiveFile& file : files) {
            test::writeFile(root_.filePath("submission/" + QString::fromStdString(file.path)),
                            QByteArray::fromStdString(file.content));
        }
        test::runProgram("bash", QStringList{root_.filePath("run_autograder")} + options, {},
                         root_.filePath("submission"));
        return QJsonDocument::fromJson(test::readFile(root_.filePath("results/results.json"))).object();
    }

    QDir kattisPackage(const Exercise& exercise, const Settings& settings) const {
        QDir(root_.filePath("out")).removeRecursively();
        unpack(kattisZip(exercise, settings, "somewhere/week1.zip", {test::sandbox()}).value(), root_.filePath("out"));
        return {root_.filePath("out/week1")};
    }

    static void checkTestData(const QDir& package, const std::function<std::string(const std::string&)>& answer) {
        for (const QDir data : {package.filePath("data/sample"), package.filePath("data/secret")}) {
            const QString last = data.filePath(data.entryList({"*.in"}).last());
            const QByteArray input = test::readFile(last);
            QCOMPARE(test::readFile(last.chopped(2) + "ans").toStdString(), answer(input.toStdString()));
            const QStringList validator{package.filePath("input_validators/validate.py")};
            QCOMPARE(test::runProgram("/usr/bin/python3", validator, input).status, 42);
            QCOMPARE(test::runProgram("/usr/bin/python3", validator, input + "0").status, 43);
        }
    }

private slots:
    void initTestCase() {
        test::writeFile(root_.filePath("twice/statement.md"), "Print *twice* the number, 2*n*1, 100% of the time.\n");
        test::writeFile(root_.filePath("twice/solution.py"), "print(2 * int(input()))\n");
        test::writeFile(root_.filePath("twice/input.txt"), "n: 1..9\n");
        test::writeFile(root_.filePath("twice/samples/1.in"), "4\n");
        test::writeFile(root_.filePath("twice/exercise.yaml"), "title: A & B\ncompare: numbers\ntolerance: 0.5\n");
        own_ = openExercise(root_.filePath("twice").toStdString()).value();
        const std::string yaml = std::string(test::kQuickAssignment) + "  - {file: c.py, exercise: twice, points: 2}\n";
        const Assignment assignment = parseAssignment(yaml, root_.path().toStdString()).value();
        QVERIFY(unpack(gradescopeZip(assignment, false, {test::sandbox()}).value(), root_.filePath("source")));
        QVERIFY(QFile::exists(root_.filePath("source/setup.sh")));
        QVERIFY(QFile::copy(root_.filePath("source/run_autograder"), root_.filePath("run_autograder")));
    }

    void gradescopesStatementKeepsTheStarsOfAProduct() {
        QVERIFY(test::readFile(root_.filePath("source/statement.md")).contains("*twice* the number, 2\\*n\\*1,"));
    }

    void gradescopeGradesAnAssignmentAmongClutter() {
        const std::string broken = "int main( {";
        const QJsonObject results = autograde({{"hw/A.C", test::changeWith()},
                                               {"hw/old/a.c", broken},
                                               {"hw/cmake-build-debug/CMakeFiles/a.c", broken},
                                               {"hw/.ipynb_checkpoints/c.py", broken},
                                               {"hw/b.c", test::changeWith("Dimes", "Dime")},
                                               {"hw/c.py", "n = int(input())\nprint(n + n)"}});
        QVERIFY2(results["score"].toDouble() == 8, QJsonDocument(results).toJson());
        QCOMPARE(results["tests"][1]["max_score"].toDouble(), 4);
        QVERIFY(results["tests"][1]["output"].toString().contains("Dimes(s)"));
    }

    void gradescopeCanHideAllButTheSamples() {
        const QJsonObject results = autograde({{"c.py", "n = int(input())\nprint(8)"}}, {"--hide-tests"});
        QCOMPARE(results["tests"][4]["output"].toString(), "It compiles. Samples: passed 1 test.");
        QCOMPARE(results["tests"][4]["visibility"], "visible");
        QCOMPARE(results["tests"][5]["visibility"], "after_published");
        QVERIFY(results["tests"][5]["output"].toString().contains("Wrong answer"));
    }

    void gradescopeKeepsTheModelFromTheProgram() {
        if (geteuid() != 0) {
            QSKIP("only root, as on Gradescope, can run a program as another user");
        }
        const std::string script = "import os\nprint(2 * int(input()) if os.getuid() and not os.access('" +
                                   root_.filePath("source").toStdString() + "', os.R_OK) else 0)";
        QVERIFY(QFile::setPermissions(root_.path(), QFile::permissions(root_.path()) | QFile::ExeOther));
        QCOMPARE(autograde({{"c.py", script}})["score"].toDouble(), 2);
    }

    void gradescopeStopsBeforeItsHostWould() {
        const QJsonObject results = autograde({{"c.py", "import time; time.sleep(20)"}}, {"--deadline", "1"});
        QVERIFY(results["tests"][2]["output"].toString().contains("autograder ran out of time"));
        QCOMPARE(results["score"].toDouble(-1), 0);
    }

    void gradescopeWritesResultsEvenIfTheGraderFails() {
        QVERIFY(autograde({{"a.c", ""}}, {"--no-such-option"})["output"].toString().contains("stopped before"));
    }

    void kattisPackageFollowsTheFormat() {
        for (const Exercise* exercise : {&changeExercise(), &vectorsExercise(), &checkExercise(), &mateExercise()}) {
            const QDir package =
                kattisPackage(*exercise, test::only(*exercise, {"samples", exercise->groups().back().name}));
            const YAML::Node problem = YAML::LoadFile(package.filePath("problem.yaml").toStdString());
            QCOMPARE(problem["validator_flags"].as<std::string>(), "case_sensitive");
            QVERIFY(test::readFile(package.filePath("problem_statement/problem.en.tex")).startsWith("\\problemname{"));
            QCOMPARE(test::readFile(package.filePath("submissions/accepted/solution.c")), test::edited(*exercise));
            checkTestData(package, [&](const std::string& input) { return exercise->answer(input).value(); });
        }
    }

    void kattisTakesATeachersOwnExercise() {
        const QDir package = kattisPackage(*own_, defaultSettings(*own_));
        QCOMPARE(test::readFile(package.filePath("problem_statement/problem.en.tex")),
                 "\\problemname{A \\& B}\n\nPrint \\emph{twice} the number, 2*n*1, 100\\% of the time.\n");
        QVERIFY(test::readFile(package.filePath("problem.yaml")).contains("float_absolute_tolerance 0.5"));
        QVERIFY(package.exists("submissions/accepted/solution.py"));
        checkTestData(package, [](const std::string& input) { return std::to_string(2 * std::stoi(input)) + '\n'; });
    }

    void kattisLeavesOutTheTestsThatForgiveSlowness() {
        const Suite suite(changeExercise(), test::only(changeExercise(), {"samples", "overflow"}));
        const auto& tests = suite.tests(*suite.groups().back());
        const auto forgiving = std::ranges::count_if(tests, &TestCase::forgivesSlowness);
        QVERIFY(forgiving > 0);
        const QDir secret(kattisPackage(suite.exercise(), suite.settings()).filePath("data/secret"));
        QCOMPARE(secret.entryList({"*.in"}).size(), std::ssize(tests) - forgiving);
    }

    void kattisRefusesWhatItCannotHold() {
        const Judging judging{test::sandbox()};
        QVERIFY(!kattisZip(blackjackExercise(), {}, "blackjack.zip", judging));
        QVERIFY(!kattisZip(changeExercise(), {}, "Week 1.zip", judging));
        QVERIFY(!kattisZip(changeExercise(), test::only(changeExercise(), {"samples"}), "change.zip", judging));
    }
};

RECKONER_TEST(PackagesTest)

} // namespace reckoner::judge

#include "packages_test.moc"
