#pragma once

#include "engines/chess/board/move.h"

#include <QFrame>

namespace reckoner::ui {

class BoardView;

/// Asks, over the square of promotion, what a pawn becomes. It closes itself on an answer, Escape or a click elsewhere.
class PromotionPicker : public QFrame {
    Q_OBJECT

public:
    PromotionPicker(BoardView& view, chess::Color color, const QList<chess::Move>& choices);

signals:
    void chosen(chess::Move move);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(chess::Move move);

    QList<chess::Move> choices_;
};

} // namespace reckoner::ui
