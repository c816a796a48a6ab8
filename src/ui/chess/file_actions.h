#pragma once

#include "models/chess/chess_models.h"
#include "ui/common/encoding_menu.h"
#include "ui/common/file_dialogs.h"

#include <QMenu>

namespace reckoner::ui {

class BoardPresenter;

/// The commands that open and save files.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(models::ChessModels& models, const BoardPresenter& presenter, QWidget& tab);

    void fillMenu(QMenu& menu);

    void askToOpen();
    void askToSaveSolution();

private:
    void listRecentFiles();
    void askToSave();
    void askToExportDiagram();
    SaveRequest request(const QString& title, const QString& name, const QStringList& filters) const;

    models::ChessModels& models_;
    const BoardPresenter& presenter_;
    QWidget& tab_;
    QMenu* recentMenu_;
    EncodingMenu* encodingMenu_;
    QAction* open_;
    QAction* save_;
    QAction* saveSolution_;
    QAction* exportDiagram_;
};

} // namespace reckoner::ui
