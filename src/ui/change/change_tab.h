#pragma once

#include "models/change/change_model.h"
#include "ui/common/tab.h"

#include <memory>

class QLineEdit;

namespace Ui {
class ChangeTab;
}

namespace reckoner::ui {

class ChangeTab : public Tab {
    Q_OBJECT

public:
    explicit ChangeTab(const TabContext& context, QWidget* parent = nullptr);
    ~ChangeTab() override;

    QUndoStack* undoStack() override { return &model_.undoStack(); }
    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    /// A number of cents.
    void openText(const QString& text) override;

private:
    void connectEntry();
    void connectActions();
    void showState();
    void showSetChoices();
    void showAnswer();
    void showCounter();
    void focusFirstField();
    void reveal(QWidget& section);
    void complete();
    void copyAnswer();
    QLineEdit* field(models::ChangeField which) const;

    models::ChangeModel& model_;
    std::unique_ptr<Ui::ChangeTab> form_;
};

} // namespace reckoner::ui
