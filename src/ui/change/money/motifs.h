#pragma once

#include "engines/change/money/currency.h"

#include <QPainterPath>

namespace reckoner::ui {

/// Whether the motif is a ring to put round a numeral, rather than an emblem to put above one.
bool surrounds(change::Motif motif);

/// Centred on the origin. A ring lies between radii 40 and 62; an emblem fits in 100 by 60.
QPainterPath motifPath(change::Motif motif);

QPainterPath starPath(QPointF centre, qreal radius);

} // namespace reckoner::ui
