#pragma once

#include "engines/change/money/currency.h"

#include <QImage>
#include <QPainterPath>

namespace reckoner::ui {

/// Round, many-sided or notched, with any hole; centred on the origin, with a radius of 100.
QPainterPath coinOutline(const change::Piece& coin);

/// The face of a coin, `diameter` pixels across.
QImage coinFace(const change::Piece& coin, const QString& issuer, int diameter);

} // namespace reckoner::ui
