#pragma once

#include "engines/change/money/currency.h"

#include <QImage>

namespace reckoner::ui {

/// The face of a banknote: a design of our own, in the real note's colour and proportions.
QImage noteFace(const change::Piece& note, const QString& issuer, QSize size);

} // namespace reckoner::ui
