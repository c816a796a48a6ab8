#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class OwnSetEditor;
}

namespace reckoner::ui {

/// Makes, changes and deletes the user's own sets of coins.
class OwnSetEditor : public QWidget {
    Q_OBJECT

public:
    explicit OwnSetEditor(QWidget* parent = nullptr);
    ~OwnSetEditor() override;

    /// Call once. The model must outlive every edit made here.
    void setModel(models::ChangeModel& model);

private:
    void showChosenSet();
    void save();

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::OwnSetEditor> form_;
    change::Values shownValues_;
    QString shownName_;
};

} // namespace reckoner::ui
