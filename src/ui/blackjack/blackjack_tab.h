#pragma once

#include "ui/blackjack/blackjack_page.h"
#include "ui/blackjack/table_session.h"
#include "ui/common/tab.h"

#include <QMap>

#include <memory>

class QAbstractButton;

namespace Ui {
class BlackjackTab;
}

namespace reckoner::ui {

class ChartView;
class SimulatorView;
class StatisticsPage;
class TablePage;

/// The table, and behind it the chart, the statistics and the simulator, each built when it is first opened.
class BlackjackTab : public Tab {
    Q_OBJECT

public:
    explicit BlackjackTab(const TabContext& context, QWidget* parent = nullptr);
    ~BlackjackTab() override;

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createActions();
    void showPage(BlackjackPage page);
    QWidget* preparePage(BlackjackPage page);
    QWidget* prepareChart();

    TableSession session_;
    std::unique_ptr<Ui::BlackjackTab> form_;
    TablePage* table_ = nullptr;
    ChartView* chart_ = nullptr;
    StatisticsPage* statistics_ = nullptr;
    SimulatorView* simulator_ = nullptr;
    QMap<BlackjackPage, QAbstractButton*> choices_;
    QList<QAction*> pageActions_;
    QList<QAction*> tableActions_;
    QAction* exportAction_ = nullptr;
};

} // namespace reckoner::ui
