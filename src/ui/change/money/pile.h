#pragma once

#include "engines/change/money/currency.h"

#include <QList>
#include <QPixmap>

namespace reckoner::ui {

/// Some number of one coin or note as it lies on the counter: a few spread out so that they can be counted, more in
/// stacks or a banded bundle. A pile of none is the ghost of one.
class Pile {
public:
    Pile(change::Piece piece, QString issuer, std::int64_t count);

    const change::Piece& piece() const { return piece_; }
    std::int64_t count() const { return count_; }
    /// In millimetres.
    QSizeF size() const { return size_; }

    /// Paints with the pile's top left corner at `corner`. Shadows reach a little outside it.
    void paint(QPainter& painter, QPointF corner, qreal pixelsPerMillimetre) const;

private:
    void arrangeCoins();
    void arrangeNotes();
    bool isStacked() const;
    qreal visibleThickness() const;
    /// One piece with its edge, cached by the size of its face in device pixels.
    QPixmap image(QSizeF size, qreal pixelRatio) const;
    void paintCoinEdge(QPainter& painter, const QRectF& face, qreal depth) const;
    QImage withEdge(const QImage& face) const;

    change::Piece piece_;
    QString issuer_;
    std::int64_t count_;
    struct Place {
        /// Of the face's top left corner, in millimetres.
        QPointF corner;
        /// Lying on the counter or on a spread, not on top of a stack.
        bool castsShadow;
    };
    /// In the order of painting.
    QList<Place> places_;
    QSizeF size_;
};

} // namespace reckoner::ui
