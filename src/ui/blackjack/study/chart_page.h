#pragma once

#include "models/blackjack/study/chart_model.h"
#include "models/blackjack/study/hand_lookup.h"
#include "models/common/background_job.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChartPage;
}

namespace reckoner::ui {

/// A page: the strategy chart, and beside it the values behind the selected cell or any typed hand.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    ChartPage(models::ChartModel& model, models::HandLookup& lookup, QWidget* parent = nullptr);
    ~ChartPage() override;

    QWidget& panel() const;

    /// The chart is empty until this is called.
    void setRules(const blackjack::Rules& rules);
    /// Ticks or clears "Show my accuracy".
    void showAccuracy(bool shown);

    /// These two do nothing while the chart is empty.
    void askToExport();
    void askToPrint();

private:
    void refresh();
    void showCell(const blackjack::ChartCell& cell);
    void askLookup();
    void showLookup();
    QString recordOf(const blackjack::ChartKey& key) const;

    models::ChartModel& model_;
    models::HandLookup& lookup_;
    blackjack::Rules rules_;
    /// The answer at the top is for the typed hand, not for a cell.
    bool showsLookup_ = false;
    std::unique_ptr<Ui::ChartPage> form_;
    models::BackgroundJob exporting_{this};
};

} // namespace reckoner::ui
