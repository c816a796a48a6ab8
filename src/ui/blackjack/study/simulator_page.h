#pragma once

#include "models/blackjack/study/simulator_model.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace Ui {
class SimulatorPage;
}

namespace reckoner::ui {

/// A page: plots of a simulation, and beside them its result and settings.
class SimulatorPage : public QWidget {
    Q_OBJECT

public:
    explicit SimulatorPage(models::SimulatorModel& model, QWidget* parent = nullptr);
    ~SimulatorPage() override;

    QWidget& panel() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void bindSettings();
    void refresh();
    void addFigures();
    void readCounter();
    void showCounter();
    void showResult();
    QString placeholder() const;

    models::SimulatorModel& model_;
    /// A column of each.
    QList<QLabel*> computed_;
    QList<QLabel*> simulated_;
    std::unique_ptr<Ui::SimulatorPage> form_;
};

} // namespace reckoner::ui
