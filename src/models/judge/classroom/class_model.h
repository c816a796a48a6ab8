#pragma once

#include "models/common/background_job.h"
#include "models/common/document.h"
#include "models/judge/classroom/class_state.h"

namespace reckoner::models {

/// The teacher's side of the Judge: an assignment, a class graded on it, and the teacher's marks.
class ClassModel : public QObject {
    Q_OBJECT

public:
    enum class Stage { Idle, Running, NeedsConsent };

    struct Choice {
        QString id;
        QString title;
    };

    /// `sandboxProgram` is the name under which bubblewrap is looked for.
    explicit ClassModel(storage::Store& store, std::string sandboxProgram = "bwrap");

    /// Whether the tab was left on the class.
    bool isShown() const { return setup_->isShown; }
    /// Brings back the last class without running anything. `exercises` are offered as assignments of one problem.
    /// `usual`, if given, is the one of them to take in place of another exercise, or if it `insists`, of anything.
    void show(std::vector<judge::Assignment> exercises, const QString& usual, bool insists = false);
    void hide();

    /// The sheets, the teacher's own files, and the exercises.
    QList<QList<Choice>> choices() const;
    /// By its id or its file. If it cannot be read, problem() says why and the one in use stays.
    void chooseAssignment(const QString& id);
    /// Reads the assignment's file in this encoding from now on. An empty name has it detected.
    void reopenAssignment(const QString& encoding);
    /// Writes the assignment as a file to edit, and goes on with that file, which takes the results and marks along.
    Result<void> saveAssignmentAs(const QString& path);
    /// Before show(), for the class's folder that version 1.0 kept in place of a program.
    void suggestDownload(const QString& folder);
    /// A folder or a zip, which is graded at once.
    void openDownload(const QString& path);
    /// Reads the assignment again too.
    void grade();
    void cancel();
    /// Goes on with limits alone. It holds until the app is closed, and is never stored.
    void consentToNoSandbox();

    const judge::Gradebook& book() const { return book_; }
    const QString& download() const { return download_; }
    Stage stage() const { return stage_; }
    bool isGraded() const { return stage_ != Stage::Running && book_.size() > 0; }
    /// The results were got with other settings than the assignment now has.
    bool isOutOfDate() const { return isGraded() && !(*stored_)->hasSettingsOf(book_.assignment); }
    /// Why nothing could be graded, or an empty string.
    const QString& problem() const { return problem_; }
    /// Nothing once the user has agreed to do without.
    const std::optional<std::string>& sandboxProgram() const { return sandboxProgram_; }

    const std::optional<judge::Cell>& chosen() const { return chosen_; }
    void choose(judge::Cell cell);
    /// At their first problem that is not in order.
    void chooseStudent(std::size_t row);

    // These change the chosen cell, once it has its result.

    bool canMark() const;
    /// Text that is empty, or refused, gives the Judge's points back.
    Result<void> setPoints(const QString& text);
    void setComment(const QString& text);
    void setLateDays(int days);
    /// Those who fail as the chosen student does, and lack their comment.
    std::vector<std::size_t> awaitingComment() const;
    /// Adds it to what each of those has, or takes the place of an earlier draft of it.
    void shareComment();
    QUndoStack& undoStack() { return marks_.undoStack(); }

signals:
    /// The rows and columns are about to be, and have been, replaced.
    void classLeaving();
    void classReplaced();
    void rowJudged(int row);
    void marksChanged();
    void chosenChanged();
    /// The stage, the problem or the download.
    void stageChanged();
    void progressed(double shareDone);

private:
    struct Outcome {
        Result<judge::ClassResults> results;
        StoredClass stored = {};
        bool lacksSandbox = false;
    };

    Result<judge::Assignment> find(const QString& id) const;
    void adopt(judge::Assignment assignment);
    void replaceClass(judge::Assignment assignment, judge::ClassResults results);
    judge::ClassObserver observer(const JobControl& control);
    void finish(Outcome outcome);
    void setStage(Stage stage, const QString& problem = {});
    void keepMarks(const Step& step);

    storage::Store& store_;
    std::optional<std::string> sandboxProgram_;
    Document<ClassSetup> setup_;
    Document<ClassMarks> marks_;
    std::unique_ptr<Document<StoredClass>> stored_;
    std::vector<judge::Assignment> exercises_;
    judge::Gradebook book_;
    QString download_;
    Stage stage_ = Stage::Idle;
    QString problem_;
    std::optional<judge::Cell> chosen_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
