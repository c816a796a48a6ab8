#pragma once

#include "ui/common/tab.h"

#include <memory>

namespace Ui {
class ChessTab;
}

namespace reckoner::models {
class ChessModels;
}

namespace reckoner::ui {

class BoardActions;
class BoardPresenter;
class ChessPanel;
class ClipboardActions;
class CollectionActions;
class EntryActions;
class EntryPane;
class FileActions;

/// A position editor that explains its verdict, plays moves, solves problems, keeps collections and sets puzzles.
class ChessTab : public Tab {
    Q_OBJECT

public:
    ChessTab(const TabContext& context, QWidget* parent);
    ~ChessTab() override;

    QUndoStack* undoStack() override;
    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    void openFile(const QString& path) override;
    /// A grid, FEN, EPD, PGN, lichess address or Olive collection.
    void openText(const QString& text) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTools();
    void setUpTurn();
    void setUpList();
    void arrange();
    void showStatus();

    models::ChessModels& models_;
    std::unique_ptr<Ui::ChessTab> form_;
    std::unique_ptr<BoardPresenter> presenter_;
    std::unique_ptr<BoardActions> boardActions_;
    std::unique_ptr<FileActions> fileActions_;
    std::unique_ptr<ClipboardActions> clipboardActions_;
    std::unique_ptr<CollectionActions> collectionActions_;
    std::unique_ptr<EntryActions> entryActions_;
    QAction* print_ = nullptr;
    ChessPanel* panel_;
    /// Built when it is first shown.
    EntryPane* pane_ = nullptr;
};

} // namespace reckoner::ui
