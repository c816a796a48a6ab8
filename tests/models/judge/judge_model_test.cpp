#include "models/common/files.h"
#include "models/judge/judge_summary.h"
#include "storage/store.h"
#include "tests/judge/programs.h"

#include <QTemporaryDir>

namespace reckoner::models {

class JudgeModelTest : public QObject {
    Q_OBJECT

    using Stage = JudgeModel::Stage;
    static constexpr int kPatience = 60'000;

    QTemporaryDir folder_;

    static void chooseQuickTests(JudgeModel& model) {
        model.setExercise(judge::changeExercise());
        QVERIFY(model.setSettings(test::only(judge::changeExercise(), {"samples", "overflow"})));
    }

    QString write(const QString& name, std::string_view divisor) const {
        return test::writeFile(folder_.filePath(name), test::edited(judge::changeExercise(), "/ 25", divisor));
    }

private slots:
    void testsAgainWhenTheFileIsSaved() {
        SKIP_WITHOUT_SANDBOX();
        storage::Store store;
        JudgeModel model(store);
        chooseQuickTests(model);
        model.open(write("saved.c", "/ 5"));
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Wrong answer", kPatience);
        QVERIFY(saveFile(model.path(), test::edited(judge::changeExercise())));
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Accepted", kPatience);
        write("saved.c", "/");
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Compile error", kPatience);
    }

    void runsUnconfinedOnlyWithConsent() {
        storage::Store store;
        JudgeModel model(store, "no-such-bwrap");
        chooseQuickTests(model);
        const QString mark = folder_.filePath("ran");
        model.open(test::writeFile(folder_.filePath("marker"), "#!/bin/sh\ntouch '" + mark.toUtf8() + "'"));
        QTRY_COMPARE(model.stage(), Stage::NeedsConsent);
        QVERIFY(model.problem().contains("not installed"));
        QVERIFY(!QFile::exists(mark));
        model.consentToNoSandbox();
        QTRY_COMPARE_WITH_TIMEOUT(model.stage(), Stage::Finished, kPatience);
        QVERIFY(QFile::exists(mark));
        QVERIFY(!JudgeModel(store).isUnconfined());
    }

    void cancels() {
        SKIP_WITHOUT_SANDBOX();
        storage::Store store;
        JudgeModel model(store);
        model.open(test::writeFile(folder_.filePath("sleeper"), "#!/bin/sh\nsleep 20"));
        QTRY_VERIFY_WITH_TIMEOUT(model.report(), kPatience);
        model.cancel();
        QTest::qWait(100);
        QCOMPARE(model.stage(), Stage::Cancelled);
        QCOMPARE(model.report()->firstFailed(), nullptr);
    }

    void gradesAClass() {
        SKIP_WITHOUT_SANDBOX();
        storage::Store store;
        JudgeModel model(store);
        chooseQuickTests(model);
        write("class/b.c", "/ 25");
        write("class/a.c", "/ 26");
        model.open(folder_.filePath("class"));
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "1 of 2 accepted", kPatience);
        QCOMPARE(model.gradebook().index(0, GradebookModel::GroupsFailed).data(), "Overflow");
        model.chooseStudent(0);
        model.chooseStudent(1);
        QCOMPARE(JudgeSummary::of(model).subject, "b.c");
        QCOMPARE(JudgeSummary::of(model).headline, "Accepted");
        QVERIFY(model.gradebook().saveCsv(folder_.filePath("grades.csv")));
        QVERIFY(test::readFile(folder_.filePath("grades.csv")).contains("b.c,accepted,100,1,1"));
    }

    void comesBackWithoutRunningAnything() {
        storage::Store store;
        const QString path = write("kept.c", "/ 25");
        {
            JudgeModel model(store);
            chooseQuickTests(model);
            model.open(path);
        }
        JudgeModel model(store);
        QCOMPARE(model.path(), path);
        QCOMPARE(model.stage(), Stage::Idle);
        QCOMPARE(model.settings(), test::only(judge::changeExercise(), {"samples", "overflow"}));
        model.setExercise(judge::vectorsExercise());
        QCOMPARE(model.settings(), judge::Settings{});
    }

    void readsADamagedDocumentAsDefaults() {
        storage::Store store;
        store.save(
            "judge",
            {{"exercise", 7}, {"path", true}, {"settings", QJsonObject{{"mate", QJsonObject{{"timeLimit", -1}}}}}});
        const JudgeModel model(store);
        QCOMPARE(&model.exercise(), &judge::mateExercise());
        QCOMPARE(model.settings(), judge::Settings{});
        QCOMPARE(model.subject(), JudgeModel::Subject::Nothing);
    }
};

RECKONER_TEST(JudgeModelTest)

} // namespace reckoner::models

#include "judge_model_test.moc"
