#include "ui/change/own_set_editor.h"

#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"
#include "ui_own_set_editor.h"

namespace reckoner::ui {

OwnSetEditor::OwnSetEditor(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::OwnSetEditor>()) {
    form_->setupUi(this);
    form_->setName->setMaxLength(models::kMostSetNameLength);
    form_->setSign->setMaxLength(change::kMostSignLength + 1);
    form_->setDecimals->setMaximum(change::kMostDecimals);
    form_->setWriting->addItems(QStringList(change::kWritings.size()));
    ignoreWheelUnlessFocused(*this);
    showEdited();
}

OwnSetEditor::~OwnSetEditor() = default;

void OwnSetEditor::setModel(models::ChangeModel& model) {
    model_ = &model;
    for (const QLineEdit* field : fields()) {
        connect(field, &QLineEdit::returnPressed, this, &OwnSetEditor::save);
        connect(field, &QLineEdit::textChanged, this, &OwnSetEditor::showEdited);
    }
    connect(form_->setDecimals, &QSpinBox::valueChanged, this, &OwnSetEditor::showEdited);
    connect(form_->saveSet, &QPushButton::clicked, this, &OwnSetEditor::save);
    connect(form_->deleteSet, &QPushButton::clicked, model_, &models::ChangeModel::removeOwnSet);
    connect(model_, &models::ChangeModel::stateChanged, this, &OwnSetEditor::showChosenSet);
    showChosenSet();
}

QList<QLineEdit*> OwnSetEditor::fields() const {
    return {form_->setName, form_->setSign, form_->setCoins, form_->setNotes, form_->setRounding};
}

models::OwnSetDraft OwnSetEditor::draft() const {
    return {.name = form_->setName->text(),
            .coins = form_->setCoins->text(),
            .notes = form_->setNotes->text(),
            .sign = form_->setSign->text(),
            .decimals = form_->setDecimals->value(),
            .writing = static_cast<change::Writing>(form_->setWriting->currentIndex()),
            .rounding = form_->setRounding->text(),
            .half = static_cast<change::Half>(form_->setHalf->currentIndex())};
}

void OwnSetEditor::showChosenSet() {
    const QString name = model_->state().ownSetName();
    const auto chosen =
        name.isEmpty() ? models::OwnSetDraft() : models::OwnSetDraft::of(name, model_->state().ownSets.value(name));
    form_->deleteSet->setEnabled(!name.isEmpty());
    // What is being typed stays until another set is chosen.
    if (std::exchange(shown_, chosen) == chosen) {
        return;
    }
    for (const auto& [field, text] : {std::pair(form_->setName, chosen.name),
                                      {form_->setSign, chosen.sign},
                                      {form_->setCoins, chosen.coins},
                                      {form_->setNotes, chosen.notes},
                                      {form_->setRounding, chosen.rounding}}) {
        field->setText(text);
        field->setCursorPosition(0);
    }
    form_->setDecimals->setValue(chosen.decimals);
    form_->setWriting->setCurrentIndex(static_cast<int>(chosen.writing));
    form_->setHalf->setCurrentIndex(static_cast<int>(chosen.half));
}

void OwnSetEditor::showEdited() {
    form_->setMistake->dismiss();
    for (QLineEdit* field : fields()) {
        setTone(field, Tone::Neutral);
    }
    for (const change::Writing writing : change::kWritings) {
        form_->setWriting->setItemText(static_cast<int>(writing), draft().sample(writing));
    }
    form_->setHalf->setEnabled(!form_->setRounding->text().isEmpty());
}

void OwnSetEditor::save() {
    showEdited();
    if (const auto saved = model_->saveOwnSet(draft()); !saved) {
        form_->setMistake->say(saved.error().message);
        setTone(fields().at(static_cast<int>(saved.error().field)), Tone::Bad);
        emit refused();
    }
}

} // namespace reckoner::ui
