#include "ui/change/own_set_editor.h"

#include "engines/change/reading/value_lists.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"
#include "ui_own_set_editor.h"

namespace reckoner::ui {

OwnSetEditor::OwnSetEditor(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::OwnSetEditor>()) {
    form_->setupUi(this);
    form_->setName->setMaxLength(models::kMaxSetNameLength);
}

OwnSetEditor::~OwnSetEditor() = default;

void OwnSetEditor::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->saveSet, &QPushButton::clicked, this, &OwnSetEditor::save);
    connect(form_->setValues, &QLineEdit::returnPressed, this, &OwnSetEditor::save);
    connect(form_->setName, &QLineEdit::returnPressed, this, &OwnSetEditor::save);
    connect(form_->setValues, &QLineEdit::textChanged, this, [this] {
        form_->setMistake->dismiss();
        setTone(form_->setValues, Tone::Neutral);
    });
    connect(form_->deleteSet, &QPushButton::clicked, model_, &models::ChangeModel::removeOwnSet);
    connect(model_, &models::ChangeModel::stateChanged, this, &OwnSetEditor::showChosenSet);
    showChosenSet();
}

void OwnSetEditor::showChosenSet() {
    const QString name = model_->state().ownSetName();
    const change::Values values = name.isEmpty() ? change::Values() : model_->state().ownSets.at(name);
    form_->deleteSet->setEnabled(!name.isEmpty());
    // What is being typed stays until another set is chosen.
    if (name == shownName_ && values == shownValues_) {
        return;
    }
    shownName_ = name;
    shownValues_ = values;
    const QString written = toQt(change::writeValues(values));
    form_->setName->setText(name == written ? QString() : name);
    form_->setValues->setText(written);
}

void OwnSetEditor::save() {
    const Result<void> saved = model_->saveOwnSet(form_->setName->text(), form_->setValues->text());
    form_->setMistake->say(saved ? QString() : toQt(saved.error()));
    setTone(form_->setValues, saved ? Tone::Neutral : Tone::Bad);
}

} // namespace reckoner::ui
