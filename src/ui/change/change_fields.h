#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

class QLineEdit;

namespace Ui {
class ChangeFields;
}

namespace reckoner::ui {

/// The amount with its unit, or the price and the payment. Its focus proxy is the first of them.
class ChangeFields : public QWidget {
    Q_OBJECT

public:
    explicit ChangeFields(QWidget* parent = nullptr);
    ~ChangeFields() override;

    /// Call once.
    void setModel(models::ChangeModel& model);

signals:
    void typed();

private:
    void showState();
    void showAnswer();
    QLineEdit* field(models::ChangeField which) const;

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::ChangeFields> form_;
};

} // namespace reckoner::ui
