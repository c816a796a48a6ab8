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
    explicit RulesEditor(QWidget* parent = nullptr);
    ~RulesEditor() override;

    const blackjack::Rules& rules() const { return model_.rules(); }
    void setRules(const blackjack::Rules& rules) { model_.setRules(rules); }

signals:
    /// For the user's edits, not for setRules.
    void rulesChanged(const blackjack::Rules& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void bindRuleFields();
    void showRules();
    void showPreset();
    void showValue();

    std::unique_ptr<Ui::RulesEditor> form_;
    models::RulesModel model_{this};
};

} // namespace reckoner::ui
