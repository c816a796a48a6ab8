#pragma once

#include "models/blackjack/tableau.h"
#include "ui/blackjack/felt/felt_geometry.h"

#include <QString>

class QPainter;

namespace reckoner::ui {

/// A card or a chip on the table.
struct FeltSprite {
    enum class Kind : std::uint8_t { Card, Chip };

    /// The same thing has the same id from one step to the next.
    QString id;
    Kind kind = Kind::Card;
    QString artwork;
    QRectF area;
    /// Its size at rest, at which the artwork is rendered once however it moves.
    QSizeF restingSize;
    /// Where it comes from when it appears, and where it goes when it is gone.
    QRectF entry;
    QPointF exit;
    qreal opacity = 1;
    /// From 0, face down, to 1.
    qreal turned = 1;
    /// In degrees, about its middle.
    qreal angle = 0;
};

using FeltSprites = QList<FeltSprite>;

QString chipArtwork(blackjack::Cents chip);

/// Back to front. `serial` tells one round's cards and chips from another's.
FeltSprites spritesOf(const models::Tableau& tableau, int serial, const FeltGeometry& geometry);
/// Part of the way, from 0 to 1, between two arrangements.
FeltSprites blendSprites(const FeltSprites& from, const FeltSprites& to, qreal progress);
void paintSprites(QPainter& painter, const FeltSprites& sprites);

} // namespace reckoner::ui
