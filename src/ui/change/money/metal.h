#pragma once

#include "engines/change/money/currency.h"

#include <QColor>
#include <QImage>

namespace reckoner::ui {

/// How a metal looks under light from 0 (deep shadow) to 1 (glare).
QColor metalColor(change::Metal metal, qreal light);

/// Strikes a coin: lights a square map of heights (Format_Grayscale8) from the upper left, as polished metal.
/// Within `coreRadius`, a share of the whole radius, the metal is the piece's core. The result is opaque.
QImage strikeMetal(const QImage& heights, const change::Piece& piece, qreal coreRadius);

} // namespace reckoner::ui
