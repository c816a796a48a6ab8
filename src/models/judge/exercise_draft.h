#pragma once

#include "judge/exercises/own/exercise_folder.h"
#include "models/judge/judge_model.h"

namespace reckoner::models {

/// What has been typed for a new exercise.
struct ExerciseDraft {
    QString title = {};
    QString modelPath = {};
    QString statement = {};
    QString sample = {};
    QString pattern = {};

    bool operator==(const ExerciseDraft&) const = default;

    QJsonObject toJson() const;
    static ExerciseDraft fromJson(const QJsonObject& json);
};

/// A teacher's new exercise, with some of its inputs and their answers while it is being written.
class ExerciseDraftModel : public QObject {
    Q_OBJECT

public:
    struct Example {
        QString input;
        QString answer;
    };

    struct Preview {
        QList<Example> examples = {};
        QString problem = {};
    };

    ExerciseDraftModel(storage::Store& store, const JudgeModel& judged);

    const ExerciseDraft& draft() const { return document_.state(); }
    void setDraft(const ExerciseDraft& draft);
    /// Runs the model again, whose file may have changed.
    void refresh();
    const Preview& preview() const { return preview_; }

    /// The model has answered the preview's inputs, and there is a title.
    bool canSave() const;
    /// Writes a folder, named after the title, inside `parent`, and clears the draft. Gives the folder.
    Result<QString> save(const QString& parent);

signals:
    void changed();

private:
    const JudgeModel& judged_;
    Document<ExerciseDraft> document_;
    Preview preview_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
