#include "ui/blackjack/panel/rules_editor.h"

#include "engines/blackjack/report/chart_table.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/wheel_guard.h"
#include "ui_rules_editor.h"

#include <cmath>

namespace reckoner::ui {
namespace {

/// The form gives each field the name of its rule; a list's rows, or unticked and ticked, are that rule's choices.
std::string ruleOfField(const QWidget* field) {
    return field->property("rule").toString().toStdString();
}

} // namespace

RulesEditor::RulesEditor(models::RulesModel& model, QWidget* parent)
    : QWidget(parent), form_(std::make_unique<Ui::RulesEditor>()), model_(model) {
    form_->setupUi(this);
    for (const blackjack::Preset& preset : blackjack::presets()) {
        form_->preset->addItem(toQt(preset.name));
    }
    bindRuleFields();
    ignoreWheelUnlessFocused(*this);
    connect(form_->preset, &QComboBox::activated, &model_, &models::RulesModel::choosePreset);
    connect(form_->cutCard, &QSpinBox::valueChanged, this,
            [this](int percent) { model_.setPenetration(percent / 100.0); });
    connect(&model_, &models::RulesModel::rulesChanged, this, &RulesEditor::showRules);
    connect(&model_, &models::RulesModel::valueChanged, this, &RulesEditor::showValue);
    showRules();
}

RulesEditor::~RulesEditor() = default;

void RulesEditor::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    model_.requestValue();
}

void RulesEditor::bindRuleFields() {
    for (QComboBox* list : form_->casino->findChildren<QComboBox*>()) {
        connect(list, &QComboBox::activated, this, [this, list](int row) { model_.choose(ruleOfField(list), row); });
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::clicked, this, [this, box](bool on) { model_.choose(ruleOfField(box), on ? 1 : 0); });
    }
}

void RulesEditor::showRules() {
    showPreset();
    form_->casino->setVisible(rules().isCasino());
    form_->classroom->setVisible(!rules().isCasino());
    for (QComboBox* list : form_->casino->findChildren<QComboBox*>()) {
        list->setCurrentIndex(model_.choiceOf(ruleOfField(list)));
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        box->setChecked(model_.choiceOf(ruleOfField(box)) == 1);
    }
    form_->doubleAfterSplit->setEnabled(rules().splitHands > 1);
    form_->resplitAces->setEnabled(rules().splitHands > 2);
    form_->hitSplitAces->setEnabled(rules().splitHands > 1);
    form_->originalBetsOnly->setEnabled(!rules().peek);
    const QSignalBlocker notAnEdit(form_->cutCard);
    form_->cutCard->setValue(qRound(rules().penetration * 100));
}

void RulesEditor::showPreset() {
    const auto presets = blackjack::presets();
    const auto customRow = static_cast<int>(presets.size());
    const blackjack::Preset* preset = presetOf(rules());
    form_->preset->removeItem(customRow);
    if (preset != nullptr) {
        form_->preset->setCurrentIndex(static_cast<int>(preset - presets.data()));
    } else if (rules().isCasino()) {
        form_->preset->addItem(models::TableWording::tableName(rules()));
        form_->preset->setCurrentIndex(customRow);
    } else {
        form_->preset->setCurrentIndex(0);
    }
}

void RulesEditor::showValue() {
    constexpr double kSmallestShown = 0.0005;
    const double value = model_.roundValue().value_or(0);
    const QString dollars = QString::number(std::abs(100 * value), 'f', 2);
    const QString gain =
        value > 0 ? tr("Best play wins $%1 for each $100 bet.") : tr("Best play loses $%1 for each $100 bet.");
    QString reason = rules().isCasino() ? tr("From a full shoe, with best play.") : gain.arg(dollars);
    // The later lines are there even when empty, so that the fields below do not move under the pointer.
    if (rules().isCasino()) {
        const auto dealtOut = model_.cutCardValue();
        const QString withCutCard = (dealtOut > 0) == (value > 0) ? tr("With the cut card, about %1%.")
                                                                  : tr("With the cut card, %1% for the house.");
        reason += '\n' + (dealtOut ? withCutCard.arg(std::abs(100 * *dealtOut), 0, 'f', 2) : QString());
    }
    reason += '\n';
    if (const double points = 100 * model_.lastEffect().value_or(0); std::abs(points) >= kSmallestShown) {
        const QString size = QString::number(std::abs(points), 'f', 3);
        reason += (points > 0 ? tr("That change gains you %1%.") : tr("That change costs you %1%.")).arg(size);
    }
    form_->edge->setText(toQt(blackjack::describeEdge(value)));
    form_->reason->setText(reason);
    announce(this, form_->edge->text());
}

} // namespace reckoner::ui
