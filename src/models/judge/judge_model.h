#pragma once

#include "models/common/background_job.h"
#include "models/common/document.h"
#include "models/judge/gradebook_model.h"
#include "models/judge/judge_state.h"
#include "models/judge/save_watcher.h"

namespace reckoner::models {

/// The exercise, its settings, and the judging of one program or one class.
class JudgeModel : public QObject {
    Q_OBJECT

public:
    enum class Subject { Nothing, Example, Program, Class };
    enum class Stage { Idle, Running, Finished, Cancelled, NeedsConsent };

    /// `sandboxProgram` is the name under which bubblewrap is looked for.
    explicit JudgeModel(storage::Store& store, std::string sandboxProgram = "bwrap");

    const judge::Exercise& exercise() const { return *document_->exercise; }
    void setExercise(const judge::Exercise& exercise);
    const judge::Settings& settings() const { return document_->settings.at(exercise().name()); }
    Result<void> setSettings(const judge::Settings& settings);

    /// Judges a program, and again whenever it is saved; or, given a folder, a class.
    void open(const QString& path);
    void tryExample();
    void judgeAgain() { startJudging({}); }
    void cancel();
    /// Goes on with limits alone. It holds until the app is closed, and is never stored.
    void consentToNoSandbox();

    Subject subject() const { return subject_; }
    Stage stage() const { return stage_; }
    const QString& path() const { return document_->path; }
    /// Why nothing could be judged, or an empty string.
    const QString& problem() const { return problem_; }
    bool isUnconfined() const { return unconfined_; }
    /// Of the program, or of the chosen student. It grows while the program is being judged.
    const std::optional<judge::Report>& report() const { return report_; }
    /// The group whose failure is on show: the chosen one if it failed, else the first that did, or null.
    const judge::GroupResult* shownGroup() const;
    void chooseGroup(const std::string& name);

    GradebookModel& gradebook() { return gradebook_; }
    const GradebookModel& gradebook() const { return gradebook_; }
    const QString& studentName() const { return studentName_; }
    void chooseStudent(int row);

    Result<void> exportGradescope(const QString& path) const;
    Result<void> exportKattis(const QString& path) const;

signals:
    void setupChanged();
    void started();
    /// The stage, the problem, the report or the group on show.
    void resultChanged();
    void groupChosen();
    void progressed(double shareDone);

private:
    struct Outcome {
        Result<std::optional<judge::Report>> report;
        bool lacksSandbox = false;
    };
    struct Order;

    void commitSetup(std::chrono::milliseconds delay = {});
    void startJudging(std::chrono::milliseconds delay);
    Outcome carryOut(const Order& order, const JobControl& control);
    void finish(Outcome outcome);

    std::string sandboxProgram_;
    Document<JudgeState> document_;
    Subject subject_ = Subject::Nothing;
    Stage stage_ = Stage::Idle;
    bool unconfined_ = false;
    QString problem_;
    QString studentName_;
    std::string chosenGroup_;
    std::optional<judge::Report> report_;
    GradebookModel gradebook_;
    SaveWatcher watcher_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
