#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

class QLineEdit;

namespace Ui {
class OwnSetEditor;
}

namespace reckoner::ui {

/// Makes, changes and deletes the user's own currencies and sets of tokens.
class OwnSetEditor : public QWidget {
    Q_OBJECT

public:
    explicit OwnSetEditor(QWidget* parent = nullptr);
    ~OwnSetEditor() override;

    /// Call once.
    void setModel(models::ChangeModel& model);

signals:
    /// A message has appeared.
    void refused();

private:
    /// In the order of OwnSetDraft::Field.
    QList<QLineEdit*> fields() const;
    models::OwnSetDraft draft() const;
    void showChosenSet();
    void showEdited();
    void save();

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::OwnSetEditor> form_;
    models::OwnSetDraft shown_;
};

} // namespace reckoner::ui
