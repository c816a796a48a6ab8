#pragma once

#include "engines/common/error.h"

#include <QImage>

#include <functional>

class QPainter;

namespace reckoner::ui {

/// A drawing that can be painted anywhere, at its own size.
struct Picture {
    QSize size;
    QString title;
    std::function<void(QPainter&)> paint;
};

QByteArray toSvg(const Picture& picture);

/// At twice its size, so that it stays sharp in print.
QImage toImage(const Picture& picture);

/// Saves atomically: as PNG or PDF if the name ends that way, else as SVG.
Result<void> savePicture(const Picture& picture, const QString& path);

/// Asks where to save, starting from `suggestedName`; empty if cancelled. Each filter is like "PNG image (*.png)",
/// and a name typed without an ending gets that of the chosen filter.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters);

} // namespace reckoner::ui
