#pragma once

#include "models/chess/chess_models.h"
#include "ui/common/side_panel.h"

namespace Ui {
class ChessPanel;
}

namespace reckoner::ui {

class BoardPresenter;
class ClipboardActions;
class FileActions;
class VerdictHeader;

/// The panel beside the board: the verdict, news of files, and one page for each activity, built on first use.
class ChessPanel : public SidePanel {
    Q_OBJECT

public:
    ChessPanel(models::ChessModels& models, BoardPresenter& presenter, FileActions& files, ClipboardActions& clipboard,
               QWidget* parent);
    ~ChessPanel() override;

    /// They choose the pages.
    const QList<QAction*>& pageActions() const;
    void beginRenaming();

signals:
    /// The list should take the keyboard.
    void listSummoned();
    void listSaveRequested();

private:
    void addPages();
    void choosePage(models::Activity activity);
    void followJob(models::BackgroundJob& job, const QString& doing);
    void showPage();
    QWidget* createPage(models::Activity activity);
    void addRemark(const QString& text);
    void showEntryFaults();

    models::ChessModels& models_;
    BoardPresenter& presenter_;
    FileActions& files_;
    ClipboardActions& clipboard_;
    std::unique_ptr<Ui::ChessPanel> form_;
    VerdictHeader* verdict_;
    std::map<models::Activity, QWidget*> pages_;
};

} // namespace reckoner::ui
