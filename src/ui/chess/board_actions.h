#pragma once

#include "models/chess/chess_models.h"

#include <QMenu>

namespace reckoner::ui {

/// The commands that change the whole board, or how it is shown. Their shortcuts work anywhere in `tab`.
class BoardActions : public QObject {
    Q_OBJECT

public:
    BoardActions(models::ChessModels& models, QWidget& tab);

    void fillMenu(QMenu& menu);

    QAction* clear() const { return clear_; }
    QAction* startPosition() const { return startPosition_; }
    QAction* flip() const { return flip_; }
    QMenu* transformMenu() const { return transformMenu_; }
    QMenu* attacksMenu() const { return attacksMenu_; }

private:
    void addTransforms();
    void addAttackOverlays();
    void addSteps();
    void enable();

    models::ChessModels& models_;
    QWidget& tab_;
    QAction* clear_;
    QAction* startPosition_;
    QAction* flip_;
    QAction* otherSide_;
    QMenu* transformMenu_;
    QMenu* attacksMenu_;
    QList<QAction*> steps_;
};

} // namespace reckoner::ui
