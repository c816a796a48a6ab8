#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

class QSpinBox;

namespace Ui {
class DrawerEditor;
}

namespace reckoner::ui {

/// Switches the drawer on, and holds a count for each of its coins and notes.
class DrawerEditor : public QWidget {
    Q_OBJECT

public:
    explicit DrawerEditor(QWidget* parent = nullptr);
    ~DrawerEditor() override;

    /// Call once. The model must outlive every edit made here.
    void setModel(models::ChangeModel& model);

signals:
    void switchedOn();

private:
    void showDrawer();
    void buildRows(const change::CoinSet& set);

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::DrawerEditor> form_;
    std::optional<change::CoinSet> shownSet_;
    std::unique_ptr<QWidget> rows_;
    std::map<change::Money, QSpinBox*> counts_;
};

} // namespace reckoner::ui
