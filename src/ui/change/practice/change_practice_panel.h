#pragma once

#include "models/change/change_practice.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChangePracticePanel;
}

namespace reckoner::ui {

/// The level, the sale, the running count-back, the verdict and the score.
class ChangePracticePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangePracticePanel(QWidget* parent = nullptr);
    ~ChangePracticePanel() override;

    /// Call once.
    void setModel(models::ChangePractice& practice);

signals:
    /// The keyboard can go back to the tray.
    void used();

private:
    void showPractice();
    void showSale(const change::PracticeSale& sale);

    models::ChangePractice* practice_ = nullptr;
    std::unique_ptr<Ui::ChangePracticePanel> form_;
};

} // namespace reckoner::ui
