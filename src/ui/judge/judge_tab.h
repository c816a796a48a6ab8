#pragma once

#include "models/judge/judge_model.h"
#include "ui/judge/judge_actions.h"
#include "ui/judge/judge_panel.h"
#include "ui/judge/judge_stage.h"

namespace reckoner::ui {

class NewExerciseDialog;

class JudgeTab : public Tab {
    Q_OBJECT

public:
    /// `sandboxProgram` is the name under which bubblewrap is looked for.
    explicit JudgeTab(const TabContext& context, QWidget* parent = nullptr, std::string sandboxProgram = "bwrap");

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    void openFile(const QString& path) override { actions_.open({path}); }
    void openFiles(const QStringList& paths) override { actions_.open(paths); }

private:
    void showNewExercise();

    storage::Store& store_;
    models::JudgeModel& model_;
    JudgeActions actions_;
    JudgeStage stage_;
    JudgePanel panel_;
    NewExerciseDialog* newExercise_ = nullptr;
};

} // namespace reckoner::ui
