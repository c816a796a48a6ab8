#pragma once

#include "engines/chess/board/types.h"

#include <QRectF>

#include <cmath>

namespace reckoner::ui {

/// Where the squares of a board lie in its widget.
struct BoardGeometry {
    QPointF corner;
    qreal squareSize = 0;
    bool flipped = false;

    /// The largest board whose squares are whole device pixels, centred in `room`.
    static BoardGeometry fitting(QSizeF room, qreal pixelRatio, bool flipped) {
        const auto snapped = [pixelRatio](qreal length) { return std::floor(length * pixelRatio) / pixelRatio; };
        const qreal size = snapped(std::min(room.width(), room.height()) / 8);
        return {{snapped((room.width() - 8 * size) / 2), snapped((room.height() - 8 * size) / 2)}, size, flipped};
    }

    /// Columns count from the left and rows from the top.
    int columnOf(chess::Square square) const { return flipped ? 7 - chess::fileOf(square) : chess::fileOf(square); }
    int rowOf(chess::Square square) const { return flipped ? chess::rankOf(square) : 7 - chess::rankOf(square); }

    chess::Square squareIn(int column, int row) const {
        if (!chess::isOnBoard(column, row)) {
            return chess::kNoSquare;
        }
        return flipped ? chess::makeSquare(7 - column, row) : chess::makeSquare(column, 7 - row);
    }

    chess::Square squareAt(QPointF point) const {
        if (squareSize <= 0) {
            return chess::kNoSquare;
        }
        const QPointF place = (point - corner) / squareSize;
        return squareIn(static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y())));
    }

    QRectF areaOf(chess::Square square) const {
        return {corner + QPointF(columnOf(square), rowOf(square)) * squareSize, QSizeF(squareSize, squareSize)};
    }

    QRectF area() const { return {corner, QSizeF(squareSize, squareSize) * 8}; }
};

} // namespace reckoner::ui
