#pragma once

#include "models/change/change_practice.h"

#include <QWidget>

namespace reckoner::ui {

class CoinView;
class MoneyTray;

/// The counter, with the payment and the learner's change on it, and the tray below.
class PracticeStage : public QWidget {
    Q_OBJECT

public:
    explicit PracticeStage(QWidget* parent = nullptr);

    /// Call once.
    void setModel(models::ChangePractice& practice);

signals:
    void played();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showSale();

    models::ChangePractice* practice_ = nullptr;
    CoinView* counter_;
    MoneyTray* tray_;
};

} // namespace reckoner::ui
