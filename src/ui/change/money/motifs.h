#pragma once

#include "engines/coins/money/currency.h"

#include <QPainterPath>

namespace reckoner::ui {

/// Whether the motif is a ring to put round a numeral, rather than an emblem to put above one.
bool surrounds(coins::Motif motif);

/// Centred on the origin. A ring lies between radii 40 and 62; an emblem fits in 100 by 60.
QPainterPath motifPath(coins::Motif motif);

/// Bold serif lettering, `height` tall unless that would make it wider than `width`, centred on a point.
QPainterPath lettering(const QString& text, QPointF centre, qreal height, qreal width);

/// Capitals along a circle, upright at its top or at its bottom.
QPainterPath letteringOnArc(const QString& text, qreal radius, qreal height, bool atTop);

QPainterPath starPath(QPointF centre, qreal radius);

} // namespace reckoner::ui
