#pragma once

#include "engines/chess/board/board.h"
#include "ui/chess/board/badge.h"
#include "ui/chess/board/board_geometry.h"
#include "ui/chess/board/board_marks.h"

#include <QString>

class QColor;
class QPainter;

namespace reckoner::ui {

/// The resource that shows a piece.
QString pieceArtwork(chess::Piece piece);

/// Paints the layers of a board. They are declared from the bottom up.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardGeometry& geometry);

    void squares();
    void tints(const BoardMarks& marks, const GestureMarks& gesture);
    void coordinates();
    void piece(chess::Piece piece, const QRectF& area, qreal opacity = 1);
    /// Dims all but these squares.
    void spotlight(chess::Bitboard lit);
    void arrow(const chess::Arrow& arrow);
    void shape(const chess::Shape& shape);
    void targets(chess::Bitboard targets, chess::Bitboard occupied);
    void badges(const BoardMarks& marks);
    /// Around the whole board.
    void frame(const QColor& color);
    void outlines(const GestureMarks& gesture);

private:
    void fill(chess::Bitboard squares, const QColor& color);
    void outline(const QRectF& area, const QColor& color, qreal inset, qreal width);
    /// `place` is the centre, as a share of the square's size.
    QRectF badgeArea(chess::Square square, QPointF place) const;
    void badge(chess::Bitboard squares, QPointF place, Badge kind);
    void attackCounts(const BoardMarks& marks, chess::Color color);
    void useFont(qreal shareOfSquare);

    QPainter& painter_;
    BoardGeometry geometry_;
    qreal size_;
};

} // namespace reckoner::ui
