#pragma once

#include "app/tabs.h"

#include <QMainWindow>
#include <QUndoGroup>

#include <memory>

namespace Ui {
class MainWindow;
}

namespace reckoner::app {

class Appearance;
class HelpDialog;
class Toast;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on `firstTab`, or where the user left off if that is empty.
    MainWindow(storage::Store& store, Appearance& appearance, const QString& firstTab = {});
    ~MainWindow() override;

    /// Chooses the tab with this id, which must be in allTabs().
    ui::Tab& showTab(const QString& id);
    void openFile(const QString& tab, const QString& path);
    /// Comes to the front for a second start of the program. The tab and the path may be empty.
    void answer(const QString& tab, const QString& path);
    /// All that would otherwise be saved a moment later, or on closing.
    void saveEverything();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fitScreen();
    void addTabs();
    void addPanelActions();
    void connectActions();
    qsizetype indexOf(const QString& id) const;
    const TabEntry& currentEntry() const;
    ui::Tab& currentTab();
    void enterCurrentTab();
    void showHelp(const QString& page);

    std::unique_ptr<Ui::MainWindow> form_;
    ui::TabContext context_;
    QSize smallestSize_;
    QList<TabEntry> entries_;
    QUndoGroup undoGroup_;
    QList<QAction*> undoActions_;
    Toast* toast_;
    HelpDialog* help_ = nullptr;
};

} // namespace reckoner::app
