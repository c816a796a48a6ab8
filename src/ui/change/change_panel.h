#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChangePanel;
}

namespace reckoner::ui {

/// The answer in words: the change or how many pieces, the receipt, the count-back, and how greedy fares.
class ChangePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangePanel(QWidget* parent = nullptr);
    ~ChangePanel() override;

    /// Call once.
    void setModel(models::ChangeModel& model);

private:
    void showAnswer();
    void showChange(const change::CoinSet& set, const change::Change& change);
    void showNoChange(const models::ChangeAnswer& answer);
    void showControls();

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::ChangePanel> form_;
};

} // namespace reckoner::ui
