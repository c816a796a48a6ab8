#pragma once

#include <QList>
#include <QRectF>

namespace reckoner::ui {

/// A pile and the label beneath it.
struct PileBox {
    QSizeF millimetres;
    /// In pixels, at full size.
    QSizeF label;
    bool isNote = false;
};

/// Piles that share an area.
struct PileGroup {
    QList<PileBox> boxes;
    QRectF area;
};

struct PilePlace {
    QRectF pile;
    QRectF label;
    /// In pixels per millimetre.
    qreal scale = 1;
};

struct PileArrangement {
    /// That of the coins.
    qreal scale = 1;
    /// Of all the groups, one after another.
    QList<PilePlace> places;
};

/// Centred rows, as large as fits, at one scale for all groups. Notes keep their true size beside coins unless that
/// would take the coins below the `legible` scale.
PileArrangement arrangePiles(const QList<PileGroup>& groups, qreal legible);

/// Labels keep their size until the piles are small, and then shrink with them.
qreal labelScale(qreal scale);

} // namespace reckoner::ui
