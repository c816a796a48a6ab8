#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChangePanel;
}

namespace reckoner::ui {

/// The answer in words: how many pieces, the receipt, the count-back, and how greedy fares.
class ChangePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangePanel(QWidget* parent = nullptr);
    ~ChangePanel() override;

    /// Call once. The model must outlive every edit made here.
    void setModel(models::ChangeModel& model);

signals:
    void completeRequested();

private:
    void showAnswer();
    void showHeadline();
    void showReceipt();
    void showControls();

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::ChangePanel> form_;
};

} // namespace reckoner::ui
