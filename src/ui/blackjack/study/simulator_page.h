#pragma once

#include "models/blackjack/study/simulator_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SimulatorPage;
}

namespace reckoner::ui {

/// A page: plots of a simulation, and beside them its result and settings.
class SimulatorPage : public QWidget {
    Q_OBJECT

public:
    explicit SimulatorPage(QWidget* parent = nullptr);
    ~SimulatorPage() override;

    QWidget& panel() const;

    void setRules(const blackjack::Rules& rules) { model_.setRules(rules); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void bindSettings();
    void refresh();
    void showResult(const blackjack::SimulationResult& result);
    QString placeholder() const;

    models::SimulatorModel model_{this};
    std::unique_ptr<Ui::SimulatorPage> form_;
};

} // namespace reckoner::ui
