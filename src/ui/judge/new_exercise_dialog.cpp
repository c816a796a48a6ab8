#include "ui/judge/new_exercise_dialog.h"

#include "models/common/strings.h"
#include "models/judge/exercise_draft.h"
#include "ui/common/file_dialogs.h"
#include "ui_new_exercise_dialog.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QScopedValueRollback>

namespace reckoner::ui {

NewExerciseDialog::NewExerciseDialog(models::ExerciseDraftModel& model, QWidget* parent)
    : QDialog(parent), model_(model), form_(std::make_unique<Ui::NewExerciseDialog>()) {
    form_->setupUi(this);
    form_->examples->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    form_->examples->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    form_->examples->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(form_->title, &QLineEdit::textChanged, this, &NewExerciseDialog::takeFields);
    for (QPlainTextEdit* field : {form_->task, form_->sample, form_->pattern}) {
        connect(field, &QPlainTextEdit::textChanged, this, &NewExerciseDialog::takeFields);
    }
    connect(form_->chooseModel, &QPushButton::clicked, this, &NewExerciseDialog::chooseModel);
    connect(form_->save, &QPushButton::clicked, this, &NewExerciseDialog::save);
    connect(form_->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&model_, &models::ExerciseDraftModel::changed, this, &NewExerciseDialog::showPreview);
}

NewExerciseDialog::~NewExerciseDialog() = default;

void NewExerciseDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        const QScopedValueRollback filling(isFilling_, true);
        form_->title->setText(model_.draft().title);
        form_->task->setPlainText(model_.draft().statement);
        form_->sample->setPlainText(model_.draft().sample);
        form_->pattern->setPlainText(model_.draft().pattern);
        model_.refresh();
        showPreview();
    }
    QDialog::showEvent(event);
}

void NewExerciseDialog::takeFields() {
    if (!isFilling_) {
        model_.setDraft({form_->title->text(), model_.draft().modelPath, form_->task->toPlainText(),
                         form_->sample->toPlainText(), form_->pattern->toPlainText()});
    }
}

void NewExerciseDialog::chooseModel() {
    models::ExerciseDraft draft = model_.draft();
    draft.modelPath = askOpenPath(this, tr("Choose the Model Solution"), tr("Source (*.c *.cc *.cpp *.cxx *.py)"));
    if (!draft.modelPath.isEmpty()) {
        model_.setDraft(draft);
        model_.refresh();
    }
}

void NewExerciseDialog::showPreview() {
    const auto& [examples, problem] = model_.preview();
    const QString name = QFileInfo(model_.draft().modelPath).fileName();
    form_->modelName->setText(name.isEmpty() ? tr("A right program, which gives every answer") : name);
    setRole(form_->modelName, name.isEmpty() ? "muted" : "");
    form_->draftProblem->say(problem);
    form_->examples->setRowCount(static_cast<int>(examples.size()));
    for (int row = 0; row < examples.size(); ++row) {
        for (const auto& [column, text] : {std::pair{0, examples[row].input}, {1, examples[row].answer}}) {
            auto* cell = new QTableWidgetItem(text);
            cell->setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()));
            cell->setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
            form_->examples->setItem(row, column, cell);
        }
    }
    form_->save->setEnabled(model_.canSave());
}

void NewExerciseDialog::save() {
    const QString place = askFolder(this, tr("Choose Where to Put the Exercise's Folder"));
    if (place.isEmpty()) {
        return;
    }
    if (const auto folder = model_.save(place)) {
        accept();
        emit saved(*folder);
    } else {
        form_->draftProblem->say(toQt(folder.error()));
    }
}

} // namespace reckoner::ui
