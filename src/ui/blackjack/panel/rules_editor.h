#pragma once

#include "models/blackjack/study/rules_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class RulesEditor;
}

namespace reckoner::ui {

/// Presets, every rule, and the house edge as they change. It fits a panel.
class RulesEditor : public QWidget {
    Q_OBJECT

public:
    explicit RulesEditor(models::RulesModel& model, QWidget* parent = nullptr);
    ~RulesEditor() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    const blackjack::Rules& rules() const { return model_.rules(); }
    void bindRuleFields();
    void showRules();
    void showPreset();
    void showValue();

    std::unique_ptr<Ui::RulesEditor> form_;
    models::RulesModel& model_;
};

} // namespace reckoner::ui
