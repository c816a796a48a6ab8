#pragma once

#include "models/vectors/calculator_model.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace Ui {
class CalculatorView;
}

namespace reckoner::ui {

/// One line to calculate in, with its result beside it and the earlier lines above it.
class CalculatorView : public QWidget {
    Q_OBJECT

public:
    explicit CalculatorView(QWidget* parent = nullptr);
    ~CalculatorView() override;

    /// `copyActions` are the tab's, for a line's own menu.
    void bind(models::CalculatorModel& model, const QList<QAction*>& copyActions);
    /// For the tab's menu.
    QList<QAction*> menuActions() const;

private:
    void setUpSymbols();
    void setUpLineActions(const QList<QAction*>& copyActions);
    void showLines();
    void showDraft();
    void showMistake();

    std::unique_ptr<Ui::CalculatorView> form_;
    models::CalculatorModel* model_ = nullptr;
    /// A line that is only unfinished is not called a mistake until typing pauses.
    QTimer pause_;
};

} // namespace reckoner::ui
