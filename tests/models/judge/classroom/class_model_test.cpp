#include "models/judge/classroom/class_summary.h"
#include "models/judge/classroom/gradebook_model.h"
#include "storage/store.h"
#include "tests/judge/classes.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

namespace reckoner::models {

class ClassModelTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 120'000;

    QTemporaryDir folder_;
    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<ClassModel> model_;

    void restart(const char* sandboxProgram = "bwrap") {
        model_.reset();
        model_ = std::make_unique<ClassModel>(*store_, sandboxProgram);
        model_->show({}, {});
    }

    void gradeTheClass() {
        model_->chooseAssignment(folder_.filePath("week4.yaml"));
        model_->openDownload(folder_.filePath("class.zip"));
        QTRY_VERIFY_WITH_TIMEOUT(model_->isGraded(), kPatience);
    }

private slots:
    void init() {
        test::writeFile(folder_.filePath("week4.yaml"), test::kQuickAssignment);
        const std::string wrong = test::changeWith("/ 25", "/ 33");
        test::writeZip(folder_.filePath("class.zip"),
                       {{"ann/a.c", wrong}, {"bo/a.c", wrong + "int x;"}, {"cy.rar", ""}});
        model_.reset();
        store_ = std::make_unique<storage::Store>();
        restart();
    }

    void cleanupTestCase() { model_.reset(); }

    void resultsAndMarksSurviveARestartAndAChangeOfSettings() {
        gradeTheClass();
        model_->choose({0, 0});
        QVERIFY(model_->setPoints("1") && !model_->setPoints("12") && !model_->book().mark({0, 0}).points);
        QVERIFY(!model_->setPoints("nan") && model_->setPoints("2,5"));
        model_->setComment("A quarter is 25.");
        model_->setLateDays(1);
        test::writeFile(folder_.filePath("week4.yaml"),
                        QByteArray(test::kQuickAssignment).replace("6,", "6, seed: 5,"));
        restart();
        QVERIFY(model_->isGraded() && model_->isOutOfDate());
        QCOMPARE(model_->book().total(0), 2);
        QCOMPARE(model_->book().attempt({0, 0}).verdict(), "wrong answer");
        model_->grade();
        QTRY_VERIFY_WITH_TIMEOUT(model_->isGraded(), kPatience);
        QVERIFY(!model_->isOutOfDate());
        QCOMPARE(model_->book().total(0), 2);
        QCOMPARE(model_->book().mark({0, 0}).comment, "A quarter is 25.");
    }

    void oneCommentServesAllWhoFailAlikeAndCanBeUndone() {
        GradebookModel table(*model_);
        const QAbstractItemModelTester checker(&table);
        gradeTheClass();
        QCOMPARE(ClassSummary::of(*model_).headline, "2 of 3 graded");
        QCOMPARE(table.index(2, 1).data(), "not judged");
        QCOMPARE(table.index(2, 4).data(), "");
        QVERIFY(ClassSummary::filtersOf(model_->book()).last().title.startsWith("2 fail a.c alike"));
        model_->choose({1, 0});
        model_->setComment("Tidy.");
        model_->choose({0, 0});
        model_->setComment("A quarter is 25.");
        model_->shareComment();
        QCOMPARE(model_->book().mark({1, 0}).comment, "Tidy.\nA quarter is 25.");
        model_->undoStack().undo();
        QCOMPARE(model_->book().mark({1, 0}).comment, "Tidy.");
    }

    void aMemoryFaultIsNotedThoughItCostsNothing() {
        const std::string spilling = test::changeWith("/ 25", "/ 25") +
                                     "__attribute__((destructor)) void f(void) { int a[2], i = 2; a[i] = 0; }";
        test::writeZip(folder_.filePath("class.zip"),
                       {{"ann/a.c", spilling}, {"bo/a.c", test::changeWith("/ 25", "/ 33")}});
        const GradebookModel table(*model_);
        gradeTheClass();
        QVERIFY(model_->book().attempt({0, 0}).isAccepted());
        QVERIFY(table.index(0, table.columnCount() - 1).data().toString().contains("Memory fault"));
        QVERIFY(!table.index(1, table.columnCount() - 1).data().toString().contains("Memory fault"));
    }

    void anAssignmentSavedToEditTakesItsClassAlong() {
        gradeTheClass();
        model_->choose({0, 0});
        QVERIFY(model_->setPoints("3") && model_->saveAssignmentAs(folder_.filePath("mine.yaml")));
        restart();
        QCOMPARE(model_->book().assignment.id, folder_.filePath("mine.yaml").toStdString());
        QVERIFY(model_->isGraded() && !model_->isOutOfDate());
        QCOMPARE(model_->book().total(0), 3);
    }

    void tellsOfAGuessedEncodingAndKeepsAChosenOne() {
        const QByteArray yaml = QByteArray(test::kQuickAssignment).replace("Week", "Tydzie\xF1");
        model_->chooseAssignment(test::writeFile(folder_.filePath("polish.yaml"), yaml));
        QVERIFY(ClassSummary::of(*model_).warnings.join("").contains("Reopen in Encoding"));
        model_->reopenAssignment("windows-1250");
        restart();
        QCOMPARE(model_->book().assignment.title, "Tydzień 4");
        QVERIFY(ClassSummary::of(*model_).warnings.isEmpty());
    }

    void aGradingThatDoesNotFinishLosesNothing() {
        gradeTheClass();
        model_->grade();
        model_->cancel();
        QCOMPARE(model_->book().size(), 3U);
        model_->openDownload(folder_.filePath("week4.yaml"));
        QTRY_VERIFY_WITH_TIMEOUT(model_->problem().contains("Not a zip"), kPatience);
        QCOMPARE(model_->book().size(), 3U);
        model_->chooseAssignment("cards-and-coins");
        QCOMPARE(model_->book().size(), 0U);
        model_->chooseAssignment(folder_.filePath("week4.yaml"));
        QCOMPARE(model_->download(), folder_.filePath("class.zip"));
        QCOMPARE(model_->book().size(), 3U);
    }

    void asksBeforeRunningWithoutTheSandbox() {
        restart("no-such-bwrap");
        model_->chooseAssignment(folder_.filePath("week4.yaml"));
        model_->openDownload(folder_.filePath("class.zip"));
        QTRY_COMPARE(model_->stage(), ClassModel::Stage::NeedsConsent);
        model_->consentToNoSandbox();
        QTRY_VERIFY_WITH_TIMEOUT(model_->isGraded(), kPatience);
    }
};

RECKONER_TEST(ClassModelTest)

} // namespace reckoner::models

#include "class_model_test.moc"
