#pragma once

#include "models/chess/chess_models.h"
#include "ui/common/encoding_menu.h"

namespace reckoner::ui {

/// The commands that open, start and save the list.
class CollectionActions : public QObject {
    Q_OBJECT

public:
    CollectionActions(models::ChessModels& models, QWidget& tab);

    /// All of them, for the button above the list.
    QMenu& menu() const { return *menu_; }
    void fillMenu(QMenu& file);

    /// To the list's own file, if it has one.
    void saveList();

signals:
    /// Save was chosen for a board that belongs to no list.
    void boardSaveRequested();

private:
    void askToOpen();
    void listRecentFiles();
    void save();
    void askToSaveList();
    void saveTo(const QString& path, chess::Format format);
    void enable();

    models::ChessModels& models_;
    QWidget& tab_;
    QMenu* menu_;
    QMenu* recentMenu_;
    EncodingMenu* encodingMenu_;
    QAction* saveListAs_ = nullptr;
    QAction* revert_ = nullptr;
};

} // namespace reckoner::ui
