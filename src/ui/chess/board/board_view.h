#pragma once

#include "engines/chess/board/board.h"
#include "ui/chess/board/board_geometry.h"
#include "ui/chess/board/board_marks.h"
#include "ui/common/painted_widget.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// A chessboard that shows what it is told. It takes no input by itself: BoardEditor adds that.
class BoardView : public PaintedWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    const chess::Board& board() const { return board_; }
    void setBoard(const chess::Board& board);
    /// setBoard(), but if the boards differ by about one move, its pieces glide to their new squares.
    void slideTo(const chess::Board& board);

    const BoardMarks& marks() const { return marks_; }
    void setMarks(const BoardMarks& marks);

    const GestureMarks& gesture() const { return gesture_; }
    void setGesture(const GestureMarks& gesture);

    /// Puts Black at the bottom.
    void setFlipped(bool flipped);

    BoardGeometry squares() const;

    QSize sizeHint() const override { return {400, 400}; }
    QSize minimumSizeHint() const override { return {160, 160}; }
    QList<PaintedPart> parts() const override;
    int focusedPart() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Slide {
        chess::Square from;
        chess::Square to;
    };

    static QList<Slide> slidesBetween(const chess::Board& before, const chess::Board& after);
    QString nameOf(chess::Square square) const;

    chess::Board board_;
    BoardMarks marks_;
    GestureMarks gesture_;
    bool flipped_ = false;
    QList<Slide> slides_;
    QVariantAnimation sliding_;
};

} // namespace reckoner::ui
