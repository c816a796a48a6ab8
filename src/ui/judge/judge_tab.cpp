#include "ui/judge/judge_tab.h"

#include "models/judge/exercise_draft.h"
#include "models/judge/own_input_model.h"
#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"
#include "ui/judge/new_exercise_dialog.h"

#include <QHBoxLayout>
#include <QMenu>

namespace reckoner::ui {

JudgeTab::JudgeTab(const TabContext& context, QWidget* parent, std::string sandboxProgram)
    : Tab(parent), store_(context.store), model_(own<models::JudgeModel>(context.store, std::move(sandboxProgram))),
      actions_(model_, context, *this), stage_(model_, own<models::OwnInputModel>(model_), actions_, *this),
      panel_(model_, actions_, this) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kSpacing, kSpacing, kSpacing, kSpacing);
    row->setSpacing(kSpacing);
    row->addWidget(&stage_);
    row->addWidget(&panel_);
    setFocusProxy(stage_.firstField());
    ignoreWheelUnlessFocused(*this);
    connect(&actions_, &JudgeActions::newExerciseWanted, this, &JudgeTab::showNewExercise);
}

void JudgeTab::showNewExercise() {
    if (newExercise_ == nullptr) {
        newExercise_ = new NewExerciseDialog(own<models::ExerciseDraftModel>(store_, model_), this);
        connect(newExercise_, &NewExerciseDialog::saved, &actions_, &JudgeActions::chooseExercise);
    }
    newExercise_->show();
    newExercise_->activateWindow();
}

void JudgeTab::fillMenus(QMenu& file, QMenu& edit, QMenu& own) {
    stage_.addPageActions(own);
    own.addSeparator();
    actions_.fillMenus(file, edit, own);
}

} // namespace reckoner::ui
