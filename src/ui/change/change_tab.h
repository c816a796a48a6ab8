#pragma once

#include "models/change/change_model.h"
#include "models/change/change_practice.h"
#include "ui/common/tab.h"

#include <memory>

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
    void connectPanel();
    void connectActions();
    void showState();
    void showPage();
    void showSetChoices();
    void showActions();
    void showCounter();
    QString counterMessage() const;
    void focusFirstField();
    void reveal(QWidget& section);
    void copyAnswer();
    /// The cash-up on its own page, and elsewhere a worksheet.
    void printOut(bool asPdf);

    models::ChangeModel& model_;
    models::ChangePractice& practice_;
    std::unique_ptr<Ui::ChangeTab> form_;
};

} // namespace reckoner::ui
