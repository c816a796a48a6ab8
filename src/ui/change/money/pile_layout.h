#pragma once

#include <QList>
#include <QRectF>

namespace reckoner::ui {

/// A pile and the label beneath it.
struct PileBox {
    QSizeF millimetres;
    /// In pixels, at full size.
    QSizeF label;
};

struct PilePlace {
    QRectF pile;
    QRectF label;
};

/// The largest scale, in pixels per millimetre, at which the boxes fit the area in rows. There are only a few scales,
/// so that coins do not change size with every key press.
qreal fittingScale(const QList<PileBox>& boxes, QSizeF area);

/// Labels keep their size until the piles are small, and then shrink with them.
qreal labelScale(qreal scale);

/// Centred rows, with the piles of a row standing on one line.
QList<PilePlace> placePiles(const QList<PileBox>& boxes, const QRectF& area, qreal scale);

} // namespace reckoner::ui
