#pragma once

#include <QIcon>
#include <QPixmap>

class QPainter;

namespace reckoner::ui {

/// An SVG resource rendered for a screen with this pixel ratio. Cached by its size in device pixels.
QPixmap artwork(const QString& resource, QSizeF size, qreal pixelRatio);

/// Draws an SVG resource on whole device pixels, so that it stays sharp.
void drawArtwork(QPainter& painter, const QRectF& target, const QString& resource);

/// A one-colour SVG resource as an icon that follows the theme: text-coloured, the accent when checked, dim when
/// disabled. Draw such icons in black on a 24-unit square, with round strokes 1.75 wide.
QIcon themedIcon(const QString& resource);

} // namespace reckoner::ui
