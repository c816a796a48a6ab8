#pragma once

#include "models/blackjack/study/simulator_model.h"

#include <QWidget>

#include <memory>

class QLabel;
class QSpinBox;

namespace Ui {
class BetTable;
}

namespace reckoner::ui {

/// The advantage at each true count, and the bet there, which the user can change.
class BetTable : public QWidget {
    Q_OBJECT

public:
    explicit BetTable(QWidget* parent = nullptr);
    ~BetTable() override;

    /// Call once, before it is shown.
    void setModel(models::SimulatorModel& model);

private:
    void addRow(int row);
    void refresh();

    models::SimulatorModel* model_ = nullptr;
    std::unique_ptr<Ui::BetTable> form_;
    QList<QLabel*> advantages_;
    QList<QSpinBox*> bets_;
};

} // namespace reckoner::ui
