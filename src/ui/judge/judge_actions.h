#pragma once

#include "engines/common/error.h"
#include "ui/common/tab.h"

class QAbstractButton;

namespace reckoner::models {
class JudgeModel;
}

namespace reckoner::ui {

/// The Judge's commands, with the questions that they ask. Each is enabled only while it can be carried out.
class JudgeActions : public QObject {
    Q_OBJECT

public:
    JudgeActions(models::JudgeModel& model, const TabContext& context, Tab& tab);

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) const;

    /// The files of a program, an exercise's folder, or a class.
    void open(const QStringList& paths);
    void chooseExercise(const QString& id) const;

    /// Makes a button do what an action does, and be enabled when that is.
    static void bind(QAbstractButton* button, QAction* action);

    QAction* openProgram;
    QAction* openClass;
    QAction* newExercise;
    QAction* openExercise;
    QAction* exportGradescope;
    QAction* exportKattis;
    QAction* copyInput;
    QAction* testAgain;
    QAction* cancel;
    QAction* tryExample;
    QAction* openCase;

signals:
    /// The path is empty when the user has yet to choose a download.
    void classWanted(const QString& path);
    void newExerciseWanted();

private:
    void refresh();
    QString failingInput() const;

    models::JudgeModel& model_;
    TabContext context_;
    Tab& tab_;
};

} // namespace reckoner::ui
