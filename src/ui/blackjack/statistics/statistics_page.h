#pragma once

#include "models/blackjack/history/history_export.h"
#include "models/blackjack/history/play_statistics.h"
#include "ui/blackjack/session/table_session.h"

#include <QWidget>

namespace Ui {
class BlackjackStatistics;
}

namespace reckoner::ui {

/// A page: the bankroll graph, luck against mistakes, and accuracy. It reads the history each time it is shown.
class StatisticsPage : public QWidget {
    Q_OBJECT

public:
    StatisticsPage(TableSession& session, models::HistoryExport& exporter, QWidget* parent);
    ~StatisticsPage() override;

    QWidget& panel() const;

    /// Asks where, and saves the history there as CSV.
    void askToExport();

signals:
    void chartRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showResult(const models::PlayStatistics& statistics);
    void showAccuracy(const models::PlayStatistics& statistics);
    void showLists(const models::PlayStatistics& statistics);
    void showExportState();
    void confirmClear();

    models::BlackjackModel& table_;
    models::BlackjackTrainer& trainer_;
    std::unique_ptr<Ui::BlackjackStatistics> form_;
    models::HistoryExport& export_;
    qint64 storedRounds_ = 0;
};

} // namespace reckoner::ui
