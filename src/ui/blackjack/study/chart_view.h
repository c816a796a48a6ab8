#pragma once

#include "models/blackjack/study/chart_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChartView;
}

namespace reckoner::ui {

/// A page: the strategy chart, and beside it the values behind the selected cell.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// The chart is empty until this is called.
    void setRules(const blackjack::Rules& rules) { model_.setRules(rules); }
    void setCurrent(std::optional<blackjack::ChartKey> key) { model_.setCurrent(key); }
    void setAccuracy(models::ChartAccuracy accuracy) { model_.setAccuracy(std::move(accuracy)); }
    /// Ticks or clears "Show my accuracy".
    void showAccuracy(bool shown);

    /// In the format that the name ends with; the outcome is shown in the panel.
    void exportTo(const QString& path);

public slots:
    void askToExport();
    void askToPrint();

private:
    void refresh();
    void showCell(const blackjack::ChartCell& cell);
    void showValues(const blackjack::ActionValues& values);
    QString recordOf(const blackjack::ChartKey& key) const;

    models::ChartModel model_;
    std::unique_ptr<Ui::ChartView> form_;
};

} // namespace reckoner::ui
