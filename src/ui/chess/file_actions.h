#pragma once

#include "models/chess/chess_models.h"
#include "ui/common/file_dialogs.h"

#include <QMenu>

namespace reckoner::ui {

class BoardPresenter;

/// The commands that save the board, its diagram or its solution.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(models::ChessModels& models, const BoardPresenter& presenter, QWidget& tab);

    void fillMenu(QMenu& menu);

    void askToSave();
    void askToSaveSolution();

private:
    void askToExportDiagram();
    SaveRequest request(const QString& title, const QString& name, const QStringList& filters) const;

    models::ChessModels& models_;
    const BoardPresenter& presenter_;
    QWidget& tab_;
    QAction* save_;
    QAction* saveSolution_;
    QAction* exportDiagram_;
};

} // namespace reckoner::ui
