#include "ui/change/money/pile.h"

#include "ui/change/money/coin_art.h"
#include "ui/change/money/metal.h"
#include "ui/change/money/note_art.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

namespace reckoner::ui {
namespace {

constexpr std::int64_t kMostSpreadOut = 4;
constexpr int kCoinsInAStack = 10;

/// A small, repeatable offset from -1 to 1, so that stacks look made by hand.
qreal wobble(int index) {
    return qSin(index * 2.4 + index * index * 0.7);
}

void paintPieceShadow(QPainter& painter, const QRectF& area, bool isRound, qreal millimetre) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 17));
    for (int ring = 0; ring < 6; ++ring) {
        const qreal spread = (ring * 0.26 - 0.3) * millimetre;
        const QRectF shadow =
            area.adjusted(-spread, -spread, spread, spread).translated(0.35 * millimetre, 0.6 * millimetre);
        const qreal corner = isRound ? shadow.width() / 2 : millimetre + spread;
        painter.drawRoundedRect(shadow, corner, corner);
    }
}

void paintNoteBand(QPainter& painter, const QRectF& bundle, qreal millimetre) {
    const QRectF band(bundle.left() + bundle.width() * 0.15, bundle.top() - 0.3 * millimetre, 12 * millimetre,
                      bundle.height() + 0.6 * millimetre);
    painter.fillRect(band.adjusted(0, 0, 0.5 * millimetre, 0), QColor(0, 0, 0, 50));
    QLinearGradient paper(band.topLeft(), band.bottomLeft());
    paper.setStops({{0, 0xD9CBA8}, {0.06, 0xF7EFD9}, {0.86, 0xEDE2C4}, {1, 0xA99A76}});
    painter.fillRect(band, paper);
    for (const qreal offset : {1.2, 9.8}) {
        painter.fillRect(QRectF(band.left() + offset * millimetre, band.top(), millimetre, band.height()),
                         QColor(170, 120, 40, 190));
    }
}

} // namespace

Pile::Pile(change::Piece piece, QString issuer, std::int64_t count)
    : piece_(std::move(piece)), issuer_(std::move(issuer)), count_(count) {
    piece_.isNote ? arrangeNotes() : arrangeCoins();
    QRectF bounds;
    for (const Place& place : places_) {
        bounds |= QRectF(place.corner, QSizeF(piece_.width, piece_.height + visibleThickness()));
    }
    for (Place& place : places_) {
        place.corner -= bounds.topLeft();
    }
    size_ = bounds.size();
}

bool Pile::isStacked() const {
    return count_ > kMostSpreadOut;
}

qreal Pile::visibleThickness() const {
    return piece_.thickness * 0.62;
}

void Pile::arrangeCoins() {
    const qreal width = piece_.width;
    if (!isStacked()) {
        for (int index = 0; index < std::max<std::int64_t>(count_, 1); ++index) {
            places_.append({{(index % 2) * width * 0.14, index * width * 0.4}, true});
        }
        return;
    }
    // Full stacks stand behind, and the rest in front.
    const std::array<QPointF, 3> feet{QPointF(0, 0), QPointF(width * 0.88, width * 0.5), QPointF(0.02 * width, width)};
    const int shown = static_cast<int>(std::min<std::int64_t>(count_, std::ssize(feet) * kCoinsInAStack));
    for (int index = 0; index < shown; ++index) {
        const int level = index % kCoinsInAStack;
        places_.append(
            {feet.at(index / kCoinsInAStack) + QPointF(wobble(index) * 0.32, -level * visibleThickness()), level == 0});
    }
}

void Pile::arrangeNotes() {
    const int shown = static_cast<int>(std::clamp<std::int64_t>(count_, 1, 12));
    for (int index = 0; index < shown; ++index) {
        places_.append(isStacked() ? Place{{wobble(index) * 0.5, -index * 0.85}, index == 0}
                                   : Place{{index * 3.5, index * 12.5}, true});
    }
}

QPixmap Pile::image(QSizeF size, qreal pixelRatio) const {
    const QSize pixels = (size * pixelRatio).toSize().expandedTo({1, 1});
    const QString key = QString("piece %1 %2 %3 %4 %5 %6 %7 %8 ")
                            .arg(piece_.value)
                            .arg(pixels.width())
                            .arg(pixelRatio)
                            .arg(piece_.sides)
                            .arg(static_cast<int>(piece_.metal))
                            .arg(static_cast<int>(piece_.motif))
                            .arg(piece_.colour)
                            .arg(piece_.height) +
                        QString::fromStdString(piece_.face + ' ' + piece_.unit + ' ') + issuer_;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(piece_.isNote ? noteFace(piece_, issuer_, pixels)
                                                  : withEdge(coinFace(piece_, issuer_, pixels.width())));
        pixmap.setDevicePixelRatio(pixelRatio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void Pile::paintCoinEdge(QPainter& painter, const QRectF& face, qreal depth) const {
    const qreal radius = face.width() / 2;
    const QPainterPath outline = QTransform()
                                     .translate(face.center().x(), face.center().y())
                                     .scale(radius / 100, radius / 100)
                                     .map(coinOutline(piece_));
    QLinearGradient metal(face.topLeft(), face.topRight());
    for (const auto& [position, light] :
         {std::pair(0.0, 0.2), {0.2, 0.68}, {0.45, 0.36}, {0.75, 0.22}, {0.92, 0.4}, {1.0, 0.14}}) {
        metal.setColorAt(position, metalColor(piece_.metal, light));
    }
    painter.fillPath(outline.translated(0, depth), metalColor(piece_.metal, 0.04));
    painter.fillPath(outline.translated(0, depth * 0.84), metal);
    if (piece_.reeded) {
        QList<QLineF> reeds;
        for (int degrees = -76; degrees <= 76; degrees += 4) {
            const QPointF top = face.center() + QTransform().rotate(degrees).map(QPointF(0, radius));
            reeds.append({top, top + QPointF(0, depth * 0.8)});
        }
        painter.setPen(QPen(QColor(0, 0, 0, 75), radius * 0.024, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(reeds);
    }
}

QImage Pile::withEdge(const QImage& face) const {
    const qreal depth = face.width() * visibleThickness() / piece_.width;
    QImage coin(face.width(), face.height() + qCeil(depth), QImage::Format_ARGB32_Premultiplied);
    coin.fill(Qt::transparent);
    QPainter painter(&coin);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCoinEdge(painter, face.rect(), depth);
    painter.drawImage(0, 0, face);
    return coin;
}

void Pile::paint(QPainter& painter, QPointF corner, qreal pixelsPerMillimetre) const {
    const bool onPaper = painter.paintEngine()->type() != QPaintEngine::Raster;
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSizeF millimetres(piece_.width, piece_.height);
    const QSizeF faceSize = millimetres * pixelsPerMillimetre;
    // On paper one picture serves every size, so that it is drawn and stored once.
    const qreal dotsPerMillimetre = piece_.isNote ? 5 : 10;
    const QPixmap picture = onPaper ? image(millimetres * dotsPerMillimetre, 1) : image(faceSize, ratio);
    const qreal depth = visibleThickness() * pixelsPerMillimetre;
    // Qt's PDF engine lets a shadow's transparency pass to the picture that follows it.
    const bool withShadows = count_ > 0 && !onPaper;
    painter.save();
    painter.setOpacity(painter.opacity() * (count_ == 0 ? 0.13 : 1));
    for (const Place& place : places_) {
        const QPointF exact = corner + place.corner * pixelsPerMillimetre;
        const QRectF area(onPaper ? exact : QPointF((exact * ratio).toPoint()) / ratio, faceSize);
        if (withShadows && place.castsShadow) {
            paintPieceShadow(painter, area.translated(0, depth), !piece_.isNote, pixelsPerMillimetre);
        }
        if (withShadows && piece_.isNote && !place.castsShadow) {
            painter.fillRect(area.translated(0, 0.3 * pixelsPerMillimetre), QColor(0, 0, 0, 90));
        }
        if (onPaper) {
            painter.drawPixmap(area.adjusted(0, 0, 0, piece_.isNote ? 0 : depth), picture, picture.rect());
        } else {
            painter.drawPixmap(area.topLeft(), picture);
        }
    }
    if (piece_.isNote && isStacked()) {
        paintNoteBand(painter, QRectF(corner, size_ * pixelsPerMillimetre), pixelsPerMillimetre);
    }
    painter.restore();
}

} // namespace reckoner::ui
