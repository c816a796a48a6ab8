#pragma once

#include "ui/blackjack/session/table_session.h"
#include "ui/common/tab.h"

#include <memory>

namespace Ui {
class BlackjackTab;
}

namespace reckoner::models {
class ChartModel;
class SimulatorModel;
} // namespace reckoner::models

namespace reckoner::ui {

class ChartPage;
class SimulatorPage;
class StatisticsPage;
class TablePage;

/// The table, the chart, the statistics and the simulator, each built when it is first opened. A page is a stage, and
/// hands over its panel to be shown under the bar that chooses among them.
class BlackjackTab : public Tab {
    Q_OBJECT

public:
    explicit BlackjackTab(const TabContext& context, QWidget* parent = nullptr);
    ~BlackjackTab() override;

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In the order of the bar.
    enum class Page : std::uint8_t { Table, Chart, Statistics, Simulator };

    void addPages();
    void addTableActions();
    void addSoundAction();
    void addFileActions();
    Page currentPage() const;
    /// Shows the page, and gives it the keyboard.
    void goTo(Page page);
    void showCurrentPage();
    template <typename Type>
    void bringUp(Type& page);
    void showChart();
    void showStatistics();
    void showSimulator();

    storage::Store& store_;
    TableSession& session_;
    std::unique_ptr<Ui::BlackjackTab> form_;
    TablePage* table_ = nullptr;
    models::ChartModel* chartModel_ = nullptr;
    models::SimulatorModel* simulatorModel_ = nullptr;
    ChartPage* chart_ = nullptr;
    StatisticsPage* statistics_ = nullptr;
    SimulatorPage* simulator_ = nullptr;
    QList<QAction*> tableActions_;
    QAction* exportAction_ = nullptr;
    QAction* printAction_ = nullptr;
};

} // namespace reckoner::ui
