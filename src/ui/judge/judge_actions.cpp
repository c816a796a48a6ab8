#include "ui/judge/judge_actions.h"

#include "models/common/strings.h"
#include "models/judge/judge_model.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/shortcuts.h"
#include "ui/judge/case_picture.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace reckoner::ui {

JudgeActions::JudgeActions(models::JudgeModel& model, const TabContext& context, Tab& tab)
    : model_(model), context_(context), tab_(tab) {
    const auto add = [this](const QString& text, const QKeySequence& keys, auto slot) {
        return tab_.addAction(text, keys, this, slot);
    };
    openProgram = add(tr("&Open Program…"), QKeySequence::Open, [this] {
        open(askOpenPath(&tab_, tr("Open Program"), tr("Source (*.c *.cc *.cpp *.cxx *.py)")));
    });
    openClass = add(tr("Open &Class…"), tr("Ctrl+Shift+O"), [this] { open(askFolder(&tab_, tr("Open Class"))); });
    saveGradebook = add(tr("&Save Gradebook…"), QKeySequence::Save, [this] {
        saveAs(tab_, {tr("Save Gradebook"), "grades.csv", {tr("CSV table (*.csv)")}},
               [this](const QString& path) { return model_.gradebook().saveCsv(path); });
    });
    exportGradescope = add(tr("Export for &Gradescope…"), exportKeys(), [this] {
        saveAs(tab_, {tr("Export for Gradescope"), "autograder.zip", {tr("Zip archive (*.zip)")}},
               [this](const QString& path) { return model_.exportGradescope(path); });
    });
    exportKattis = add(tr("Export for &Kattis…"), {}, [this] {
        saveAs(tab_, {tr("Export for Kattis"), toQt(model_.exercise().name()) + ".zip", {tr("Zip archive (*.zip)")}},
               [this](const QString& path) { return model_.exportKattis(path); });
    });
    copyInput = add(tr("&Copy the Failing Input"), tr("Ctrl+Shift+C"), [this] {
        QGuiApplication::clipboard()->setText(failingInput());
        emit tab_.message(tr("Input copied"));
    });
    testAgain = add(tr("Test &Again"), tr("F5"), [this] { model_.judgeAgain(); });
    cancel = add(tr("Ca&ncel"), Qt::Key_Escape, [this] { model_.cancel(); });
    tryExample = add(tr("Try a Faulty &Example"), {}, [this] { model_.tryExample(); });
    openCase = add(tr("Open the Case in Its &Tab"), tr("Ctrl+J"), [this] {
        if (context_.openInTab) {
            context_.openInTab(CasePicture::tabFor(model_.exercise()), failingInput().trimmed());
        }
    });
    connect(&model_, &models::JudgeModel::resultChanged, this, &JudgeActions::refresh);
    refresh();
}

void JudgeActions::fillMenus(QMenu& file, QMenu& edit, QMenu& own) const {
    file.addActions({openProgram, openClass, saveGradebook});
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
    saveGradebook->setEnabled(model_.gradebook().rowCount() > 0 && model_.stage() == Model::Stage::Finished);
    exportKattis->setEnabled(model_.exercise().hasFixedAnswers());
    copyInput->setEnabled(model_.shownGroup() != nullptr);
    testAgain->setEnabled(!running && model_.subject() != Model::Subject::Nothing);
    cancel->setEnabled(running);
    openCase->setEnabled(model_.shownGroup() != nullptr && model_.exercise().hasFixedAnswers());
}

void JudgeActions::open(const QString& path) {
    if (!path.isEmpty()) {
        model_.open(path);
    }
}

QString JudgeActions::failingInput() const {
    const judge::GroupResult* group = model_.shownGroup();
    return group != nullptr ? toQt(group->failure->input) : QString();
}

} // namespace reckoner::ui
