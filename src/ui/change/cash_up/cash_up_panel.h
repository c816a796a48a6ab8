#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class CashUpPanel;
}

namespace reckoner::ui {

/// The total, how it stands against the records, and what to bank and to keep.
class CashUpPanel : public QWidget {
    Q_OBJECT

public:
    explicit CashUpPanel(QWidget* parent = nullptr);
    ~CashUpPanel() override;

    /// Call once.
    void setModel(models::ChangeModel& model);

signals:
    void copyRequested();
    void printRequested();
    void notesAdded();
    /// A count or the float cannot be read, and the notice says why.
    void refused(QWidget& notice);

private:
    void showAnswer();
    void showRemark(const QString& remark);
    void showBalance(const change::Currency& currency, const change::CashUp& cashUp);

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::CashUpPanel> form_;
};

} // namespace reckoner::ui
