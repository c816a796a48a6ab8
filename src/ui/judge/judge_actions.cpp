#include "ui/judge/judge_actions.h"

#include "models/common/strings.h"
#include "models/judge/judge_model.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/shortcuts.h"
#include "ui/judge/report/case_picture.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>

namespace reckoner::ui {

JudgeActions::JudgeActions(models::JudgeModel& model, const TabContext& context, Tab& tab)
    : model_(model), context_(context), tab_(tab) {
    const auto add = [this](const QString& text, const QKeySequence& keys, auto slot) {
        return tab_.addAction(text, keys, this, slot);
    };
    openProgram = add(tr("&Open Program…"), QKeySequence::Open, [this] {
        open(askOpenPaths(&tab_, tr("Open Program"), tr("Source (*.c *.cc *.cpp *.cxx *.py *.h *.hpp)")));
    });
    openClass = add(tr("Open &Class…"), tr("Ctrl+Shift+O"), [this] { emit classWanted({}); });
    newExercise = add(tr("&New Exercise…"), QKeySequence::New, [this] { emit newExerciseWanted(); });
    openExercise = add(tr("Open &Exercise…"), {}, [this] { chooseExercise(askFolder(&tab_, tr("Open Exercise"))); });
    // Carried out by the tab.
    exportGradescope = tab_.addAction(tr("Export for &Gradescope…"), exportKeys());
    exportKattis = tab_.addAction(tr("Export for &Kattis…"));
    copyInput = add(tr("&Copy the Failing Input"), tr("Ctrl+Shift+C"), [this] {
        QGuiApplication::clipboard()->setText(failingInput());
        emit tab_.message(tr("Input copied"));
    });
    testAgain = add(tr("Test &Again"), tr("F5"), [this] { model_.judgeAgain(); });
    cancel = add(tr("Ca&ncel"), Qt::Key_Escape, [this] { model_.cancel(); });
    tryExample = add(tr("Try a Faulty &Example"), {}, [this] { model_.tryExample(); });
    openCase = add(tr("Open the Case in Its &Tab"), tr("Ctrl+J"), [this] {
        if (context_.openInTab) {
            context_.openInTab(CasePicture::homeOf(model_.exercise()).tab, failingInput().trimmed());
        }
    });
    connect(&model_, &models::JudgeModel::resultChanged, this, &JudgeActions::refresh);
    refresh();
}

void JudgeActions::fillMenus(QMenu& file, QMenu& edit, QMenu& own) const {
    file.addActions({openProgram, openClass});
    file.addSeparator();
    file.addActions({newExercise, openExercise});
    file.addSeparator();
    file.addActions({exportGradescope, exportKattis});
    edit.addAction(copyInput);
    own.addActions({testAgain, cancel, tryExample, openCase});
}

void JudgeActions::bind(QAbstractButton* button, QAction* action) {
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

void JudgeActions::refresh() {
    using Model = models::JudgeModel;
    const bool running = model_.stage() == Model::Stage::Running;
    tryExample->setEnabled(!model_.exercise().wrongPrograms().empty());
    exportKattis->setEnabled(model_.exercise().hasFixedAnswers());
    copyInput->setEnabled(model_.shownGroup() != nullptr);
    testAgain->setEnabled(!running && model_.subject() != Model::Subject::Nothing);
    cancel->setEnabled(running);
    openCase->setEnabled(model_.shownGroup() != nullptr && !CasePicture::homeOf(model_.exercise()).tab.isEmpty());
}

void JudgeActions::open(const QStringList& paths) {
    const QString first = paths.value(0);
    if (first.isEmpty()) {
        return;
    }
    if (!QFileInfo(first).isDir() && !hasEndingOf(first, {"*.zip"})) {
        model_.open(paths);
    } else if (QDir(first).exists("statement.md")) {
        chooseExercise(QFileInfo(first).absoluteFilePath());
    } else {
        emit classWanted(first);
    }
}

void JudgeActions::chooseExercise(const QString& id) const {
    if (const auto opened = id.isEmpty() ? Result<void>() : model_.openExercise(id); !opened) {
        tellProblem(tab_, toQt(opened.error()));
    }
}

QString JudgeActions::failingInput() const {
    const judge::GroupResult* group = model_.shownGroup();
    return group != nullptr ? toQt(group->failure->input) : QString();
}

} // namespace reckoner::ui
