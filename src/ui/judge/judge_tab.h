#pragma once

#include "models/judge/classroom/class_model.h"
#include "models/judge/judge_model.h"
#include "ui/judge/classroom/package_dialogs.h"
#include "ui/judge/judge_actions.h"
#include "ui/judge/judge_panel.h"
#include "ui/judge/judge_stage.h"

namespace reckoner::ui {

class ClassView;
class NewExerciseDialog;

class JudgeTab : public Tab {
    Q_OBJECT

public:
    /// `sandboxProgram` is the name under which bubblewrap is looked for.
    explicit JudgeTab(const TabContext& context, QWidget* parent = nullptr, std::string sandboxProgram = "bwrap");

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    void openFile(const QString& path) override { openFiles({path}); }
    void openFiles(const QStringList& paths) override;
    QUndoStack* undoStack() override { return &classes_.undoStack(); }

private:
    void showNewExercise();
    models::PackageWriter::Order packageOrder() const;
    /// The arguments are those of ClassModel::show().
    void enterClass(const QString& usual, bool insists = false);
    void leaveClass();
    void showSide();

    storage::Store& store_;
    models::JudgeModel& model_;
    models::ClassModel& classes_;
    PackageDialogs packages_;
    JudgeActions actions_;
    JudgeStage stage_;
    JudgePanel panel_;
    /// The keys of the student's side, which are taken off the tab while the class is showing.
    QList<QAction*> programActions_ = actions();
    NewExerciseDialog* newExercise_ = nullptr;
    ClassView* classView_ = nullptr;
};

} // namespace reckoner::ui
