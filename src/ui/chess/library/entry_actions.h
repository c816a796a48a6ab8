#pragma once

#include "models/chess/chess_models.h"

#include <QMenu>

namespace reckoner::ui {

/// The commands that add, rename, reorder and delete the entries of the open list, and the one that shows it.
class EntryActions : public QObject {
    Q_OBJECT

public:
    EntryActions(models::ChessModels& models, QWidget& tab);

    void fillMenu(QMenu& menu) const;

    QAction* const add;
    QAction* const duplicate;
    QAction* const rename;
    QAction* const raise;
    QAction* const lower;
    QAction* const erase;
    QAction* const showList;

private:
    void moveBy(std::ptrdiff_t places);
    void enable();

    models::ChessModels& models_;
};

} // namespace reckoner::ui
