#include "ui/judge/judge_tab.h"

#include "judge/catalog.h"
#include "models/common/strings.h"
#include "models/judge/exercise_draft.h"
#include "models/judge/own_input_model.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"
#include "ui/judge/classroom/class_view.h"
#include "ui/judge/new_exercise_dialog.h"

#include <QDir>
#include <QHBoxLayout>
#include <QMenu>

namespace reckoner::ui {

JudgeTab::JudgeTab(const TabContext& context, QWidget* parent, std::string sandboxProgram)
    : Tab(parent), store_(context.store), model_(own<models::JudgeModel>(context.store, sandboxProgram)),
      classes_(own<models::ClassModel>(context.store, std::move(sandboxProgram))),
      packages_(own<models::PackageWriter>(), *this), actions_(model_, context, *this),
      stage_(model_, own<models::OwnInputModel>(model_), actions_, *this), panel_(model_, actions_, this) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kSpacing, kSpacing, kSpacing, kSpacing);
    row->setSpacing(kSpacing);
    row->addWidget(&stage_);
    row->addWidget(&panel_);
    setFocusProxy(stage_.firstField());
    ignoreWheelUnlessFocused(*this);
    connect(&actions_, &JudgeActions::newExerciseWanted, this, &JudgeTab::showNewExercise);
    connect(actions_.exportGradescope, &QAction::triggered, this,
            [this] { packages_.exportGradescope(packageOrder()); });
    connect(actions_.exportKattis, &QAction::triggered, this, [this] { packages_.exportKattis(packageOrder()); });
    connect(&actions_, &JudgeActions::classWanted, this, [this](const QString& path) {
        // A folder dropped on an exercise is graded on that exercise.
        enterClass(toQt(model_.exercise().id()), QFileInfo(path).isDir());
        if (!path.isEmpty()) {
            classes_.openDownload(path);
        }
    });
    if (classes_.isShown()) {
        enterClass({});
    }
}

void JudgeTab::openFiles(const QStringList& paths) {
    const QString& first = paths.front();
    const bool isDownload =
        QFileInfo(first).isDir() ? !QDir(first).exists("statement.md") : hasEndingOf(first, {"*.zip"});
    if (hasEndingOf(first, {"*.yaml *.yml"})) {
        enterClass({});
        classes_.chooseAssignment(first);
    } else if (classes_.isShown() && isDownload) {
        classes_.openDownload(first);
    } else {
        leaveClass();
        actions_.open(paths);
    }
}

models::PackageWriter::Order JudgeTab::packageOrder() const {
    const models::JudgeOrder order = model_.order();
    // A folder is read afresh, since its author may be working on it.
    const judge::ExercisePtr exercise = judge::openExercise(order.exercise->id()).value_or(order.exercise);
    return {assignmentOf(exercise, order.settings), {}, order.sandboxProgram};
}

void JudgeTab::enterClass(const QString& usual, bool insists) {
    classes_.suggestDownload(model_.paths().value(0));
    classes_.show(model_.exercisesAsAssignments(), usual, insists);
    if (classView_ == nullptr) {
        classView_ = new ClassView(classes_, packages_, this);
        layout()->addWidget(classView_);
        connect(classView_->leaveAction(), &QAction::triggered, this, &JudgeTab::leaveClass);
    }
    showSide();
}

void JudgeTab::leaveClass() {
    if (classes_.isShown()) {
        classes_.hide();
        showSide();
    }
}

void JudgeTab::showSide() {
    const bool showsClass = classes_.isShown();
    for (QAction* action : std::as_const(programActions_)) {
        showsClass ? removeAction(action) : addAction(action);
    }
    // One side goes before the other comes, or the window would grow to hold both.
    classView_->hide();
    stage_.setVisible(!showsClass);
    panel_.setVisible(!showsClass);
    classView_->setVisible(showsClass);
    setFocusProxy(showsClass ? classView_ : stage_.firstField());
    emit menusChanged();
}

void JudgeTab::showNewExercise() {
    if (newExercise_ == nullptr) {
        newExercise_ = new NewExerciseDialog(own<models::ExerciseDraftModel>(store_, model_), this);
        connect(newExercise_, &NewExerciseDialog::saved, this, [this](const QString& folder) {
            model_.closeProgram();
            actions_.chooseExercise(folder);
        });
    }
    newExercise_->show();
    newExercise_->activateWindow();
}

void JudgeTab::fillMenus(QMenu& file, QMenu& edit, QMenu& own) {
    if (classes_.isShown()) {
        classView_->fillMenus(file, own);
        return;
    }
    stage_.addPageActions(own);
    own.addSeparator();
    actions_.fillMenus(file, edit, own);
}

} // namespace reckoner::ui
