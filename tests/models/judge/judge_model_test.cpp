#include "models/common/files.h"
#include "models/common/strings.h"
#include "models/judge/exercise_draft.h"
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
        QVERIFY(model.openExercise("change"));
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
        model.open({write("saved.c", "/ 5")});
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Wrong answer", kPatience);
        QVERIFY(saveFile(model.paths().front(), test::edited(judge::changeExercise())));
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Accepted", kPatience);
        write("saved.c", "/");
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Compile error", kPatience);
    }

    void runsUnconfinedOnlyWithConsent() {
        storage::Store store;
        JudgeModel model(store, "no-such-bwrap");
        chooseQuickTests(model);
        const QString mark = folder_.filePath("ran");
        model.open({test::writeFile(folder_.filePath("marker"), "#!/bin/sh\ntouch '" + mark.toUtf8() + "'")});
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
        model.open({test::writeFile(folder_.filePath("sleeper"), "#!/bin/sh\nsleep 20")});
        QTRY_VERIFY_WITH_TIMEOUT(model.report(), kPatience);
        model.cancel();
        QTest::qWait(100);
        QCOMPARE(model.stage(), Stage::Stopped);
        QCOMPARE(model.report()->firstFailed(), nullptr);
    }

    void watchesEveryFileOfAProgram() {
        SKIP_WITHOUT_SANDBOX();
        storage::Store store;
        JudgeModel model(store);
        chooseQuickTests(model);
        const QString part = test::writeFile(folder_.filePath("two/quarter.c"), "int quarter = 5;");
        model.open(
            {test::writeFile(folder_.filePath("two/main.c"),
                             "extern int quarter;\n" + test::edited(judge::changeExercise(), "/ 25", "/ quarter")),
             part});
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Wrong answer", kPatience);
        QCOMPARE(JudgeSummary::of(model).subject, "main.c, quarter.c");
        QVERIFY(saveFile(part, "int quarter = 25;"));
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Accepted", kPatience);
    }

    void turnsADraftIntoAnExercise() {
        SKIP_WITHOUT_SANDBOX();
        storage::Store store;
        JudgeModel model(store);
        ExerciseDraftModel drafting(store, model);
        ExerciseDraft draft{"Twice as much!", test::writeFile(folder_.filePath("mine.py"), "print(2 * int(input()))"),
                            "Double it: *just* 2*n.", "21", "n: 1..m"};
        drafting.setDraft(draft);
        QTRY_VERIFY(drafting.preview().problem.startsWith("Line 1, column 7"));
        QVERIFY(!drafting.canSave());
        draft.pattern = "n: 1..50";
        drafting.setDraft(draft);
        QTRY_VERIFY_WITH_TIMEOUT(drafting.canSave(), kPatience);
        QVERIFY(drafting.preview().examples.size() > 5);
        for (const auto& [input, answer] : drafting.preview().examples) {
            QCOMPARE(answer.toInt(), 2 * input.toInt());
        }
        const QString saved = drafting.save(folder_.path()).value();
        QVERIFY(saved.endsWith("/twice-as-much") && drafting.draft() == ExerciseDraft{});
        drafting.setDraft(draft);
        QVERIFY(!drafting.save(folder_.path()));

        QVERIFY(model.openExercise(saved));
        QCOMPARE(model.exerciseChoices().back().title, "Twice as much!");
        QVERIFY(toQt(model.exercise().statement()).contains(draft.statement));
        QTRY_VERIFY_WITH_TIMEOUT(toQt(fullStatement(model.exercise())).contains("42"), kPatience);
        model.open({test::writeFile(folder_.filePath("wrong.py"), "print(int(input()) + 21)")});
        QTRY_COMPARE_WITH_TIMEOUT(JudgeSummary::of(model).headline, "Wrong answer", kPatience);
        QCOMPARE(model.shownGroup()->failure->input, "1\n");
    }

    void comesBackWithoutRunningAnything() {
        storage::Store store;
        const QString path = write("kept.c", "/ 25");
        {
            JudgeModel model(store);
            chooseQuickTests(model);
            model.open({path});
        }
        JudgeModel model(store);
        QCOMPARE(model.paths().front(), path);
        QCOMPARE(model.stage(), Stage::Idle);
        QCOMPARE(model.settings(), test::only(judge::changeExercise(), {"samples", "overflow"}));
        QVERIFY(model.openExercise("vectors"));
        QCOMPARE(model.settings(), judge::Settings{});
    }

    void readsADamagedDocumentAsDefaults() {
        storage::Store store;
        store.save(
            "judge",
            {{"exercise", 7}, {"path", true}, {"settings", QJsonObject{{"mate", QJsonObject{{"timeLimit", -1}}}}}});
        const JudgeModel model(store);
        QCOMPARE(model.exercise().id(), "mate");
        QCOMPARE(model.settings(), judge::Settings{});
        QCOMPARE(model.subject(), JudgeModel::Subject::Nothing);
    }
};

RECKONER_TEST(JudgeModelTest)

} // namespace reckoner::models

#include "judge_model_test.moc"
