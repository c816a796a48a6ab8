#pragma once

#include "models/blackjack/study/chart_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChartPage;
}

namespace reckoner::ui {

/// A page: the strategy chart, and beside it the values behind the selected cell.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    explicit ChartPage(QWidget* parent = nullptr);
    ~ChartPage() override;

    QWidget& panel() const;

    /// The chart is empty until this is called.
    void setRules(const blackjack::Rules& rules) { model_.setRules(rules); }
    void setCurrent(std::optional<blackjack::ChartKey> key) { model_.setCurrent(key); }
    void setScores(models::CellScores scores) { model_.setScores(std::move(scores)); }
    /// Ticks or clears "Show my accuracy".
    void showAccuracy(bool shown);

    /// These two do nothing while the chart is empty.
    void askToExport();
    void askToPrint();

private:
    void refresh();
    void showCell(const blackjack::ChartCell& cell);
    QString recordOf(const blackjack::ChartKey& key) const;

    models::ChartModel model_{this};
    std::unique_ptr<Ui::ChartPage> form_;
};

} // namespace reckoner::ui
