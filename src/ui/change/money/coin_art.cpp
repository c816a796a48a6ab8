#include "ui/change/money/coin_art.h"

#include "models/common/strings.h"
#include "ui/change/money/lettering.h"
#include "ui/change/money/metal.h"
#include "ui/change/money/motifs.h"

#include <QPainter>
#include <QtMath>

namespace reckoner::ui {
namespace {

constexpr qreal kCoinRadius = 100;
constexpr qreal kCoreRadius = 63;

QColor atHeight(qreal height) {
    const int grey = qRound(height * 255);
    return {grey, grey, grey};
}

/// The distance to the edge in a direction given in radians from straight up.
qreal edgeDistance(const change::Piece& coin, qreal angle) {
    const int parts = std::max({coin.sides, coin.notches, 1});
    const qreal sector = 2 * M_PI / parts;
    const qreal fromMiddle = std::fmod(angle, sector) - sector / 2;
    if (coin.sides > 0) {
        // Coins with an odd number of sides have curved ones, so that they roll.
        const qreal straight = kCoinRadius * qCos(sector / 2) / qCos(fromMiddle);
        return std::min(coin.sides % 2 == 1 ? std::lerp(straight, kCoinRadius, 0.42) : straight, kCoinRadius - 0.6);
    }
    return coin.notches > 0 ? kCoinRadius - 4.5 * qExp(-qPow(fromMiddle / 0.075, 2)) : kCoinRadius;
}

QPainterPath coinEdge(const change::Piece& coin) {
    constexpr int kCorners = 336;
    QPolygonF edge;
    for (int corner = 0; corner <= kCorners; ++corner) {
        const qreal angle = 2 * M_PI * (corner % kCorners) / kCorners;
        edge << QPointF(qSin(angle), -qCos(angle)) * edgeDistance(coin, angle);
    }
    QPainterPath path;
    path.addPolygon(edge);
    return path;
}

qreal holeRadius(const change::Piece& coin) {
    return kCoinRadius * coin.hole / coin.width;
}

void raiseRim(QPainter& die, const change::Piece& coin) {
    const QPainterPath edge = coinEdge(coin);
    die.fillPath(QTransform::fromScale(0.988, 0.988).map(edge), atHeight(1));
    die.fillPath(QTransform::fromScale(0.915, 0.915).map(edge), atHeight(0.08));
    if (coin.sides == 0 && coin.notches == 0) {
        die.setBrush(atHeight(0.7));
        for (int bead = 0; bead < 72; ++bead) {
            die.drawEllipse(QTransform().rotate(bead * 5).map(QPointF(0, 87)), 1.9, 1.9);
        }
    }
    if (coin.core) {
        die.setBrush(atHeight(0.5));
        die.drawEllipse(QPointF(), kCoreRadius + 1.3, kCoreRadius + 1.3);
        die.setBrush(atHeight(0.08));
        die.drawEllipse(QPointF(), kCoreRadius - 1.3, kCoreRadius - 1.3);
    }
    if (coin.hole > 0) {
        die.setBrush(atHeight(1));
        die.drawEllipse(QPointF(), holeRadius(coin) + 6, holeRadius(coin) + 6);
    }
}

void raiseLegends(QPainter& die, const change::Piece& coin, const QString& issuer) {
    const qreal radius = coin.sides == 7 ? 71 : (coin.core ? 75.5 : 73);
    const QColor height = atHeight(0.85);
    die.fillPath(letteringOnArc(issuer, radius, 13, true), height);
    if (coin.unit.empty()) {
        for (const int degrees : {-18, 0, 18}) {
            die.fillPath(QTransform().rotate(degrees).map(starPath({0, radius}, 7.5)), height);
        }
    } else {
        const QString value = coin.hole > 0 ? toQt(coin.face) + " " : QString();
        die.fillPath(letteringOnArc(value + toQt(coin.unit), radius, 15, false), height);
    }
    for (const int degrees : {-76, 76}) {
        die.fillPath(QTransform().rotate(degrees).map(starPath({0, radius}, 5)), height);
    }
}

void raiseDesign(QPainter& die, const change::Piece& coin) {
    const qreal room = coin.core || coin.sides == 7 ? 0.94 : 1;
    die.scale(room, room);
    const QPainterPath motif = motifPath(coin.motif);
    if (surrounds(coin.motif)) {
        die.fillPath(motif, atHeight(0.72));
    } else {
        die.fillPath(QTransform().translate(0, -27).scale(0.86, 0.86).map(motif), atHeight(0.8));
    }
    if (coin.hole == 0) {
        const QString face = toQt(coin.face);
        die.fillPath(surrounds(coin.motif) ? lettering(face, {0, -1}, 54, 64) : lettering(face, {0, 28}, 46, 76),
                     atHeight(1));
    }
}

} // namespace

QPainterPath coinOutline(const change::Piece& coin) {
    QPainterPath outline = coinEdge(coin);
    if (coin.hole > 0) {
        outline.addEllipse(QPointF(), holeRadius(coin), holeRadius(coin));
    }
    return outline;
}

QImage coinFace(const change::Piece& coin, const QString& issuer, int diameter) {
    // Small coins are struck at twice their size, so that their lettering survives.
    constexpr int kSharpDiameter = 220;
    const int side = diameter < kSharpDiameter ? 2 * diameter : diameter;
    const QTransform toPixels =
        QTransform::fromScale(side / (2 * kCoinRadius), side / (2 * kCoinRadius)).translate(kCoinRadius, kCoinRadius);

    QImage canvas(side, side, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::black);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setTransform(toPixels);
    raiseRim(painter, coin);
    raiseLegends(painter, coin, issuer);
    raiseDesign(painter, coin);
    const QImage metal =
        strikeMetal(canvas.convertToFormat(QImage::Format_Grayscale8), coin, kCoreRadius / kCoinRadius);

    painter.resetTransform();
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(canvas.rect(), Qt::transparent);
    painter.fillPath(toPixels.map(coinOutline(coin)), metal);
    painter.end();
    return canvas.scaled(diameter, diameter, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace reckoner::ui
