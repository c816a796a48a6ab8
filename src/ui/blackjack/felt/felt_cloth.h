#pragma once

#include "ui/blackjack/felt/felt_geometry.h"

#include <QPixmap>
#include <QStringList>

namespace reckoner::ui {

/// What is printed on the table.
struct FeltPrint {
    QString name;
    /// The first three go on the curved lines, and the rest under the name.
    QStringList rules;

    bool operator==(const FeltPrint&) const = default;
};

/// All of the table that does not move: the cloth, its plaque and the rail.
QPixmap paintCloth(const FeltGeometry& geometry, const FeltPrint& print, bool dark, qreal pixelRatio);
/// For FeltGeometry::printStrip. It is a layer of its own, since it gives way to the result.
QPixmap paintCurvedPrint(const FeltGeometry& geometry, const FeltPrint& print, qreal pixelRatio);

} // namespace reckoner::ui
