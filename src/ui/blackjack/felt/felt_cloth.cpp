#include "ui/blackjack/felt/felt_cloth.h"

#include "engines/common/random.h"
#include "ui/blackjack/felt/felt_style.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace reckoner::ui {
namespace {

constexpr qreal kPrintRadius = 820;
constexpr int kCurvedLines = 3;

QPixmap blankLayer(QSizeF size, qreal pixelRatio) {
    QPixmap layer((size * pixelRatio).toSize());
    layer.setDevicePixelRatio(pixelRatio);
    layer.fill(Qt::transparent);
    return layer;
}

QImage clothGrain(qreal pixelRatio) {
    constexpr int kSide = 96;
    QImage grain(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    Random random(1);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const auto alpha = static_cast<int>(random.below(13));
            grain.setPixel(
                x, y, random.below(3) == 0 ? qRgba(alpha / 2, alpha / 2, alpha / 2, alpha / 2) : qRgba(0, 0, 0, alpha));
        }
    }
    grain.setDevicePixelRatio(pixelRatio);
    return grain;
}

void paintBaize(QPainter& painter, const FeltGeometry& geometry, bool dark) {
    const QRectF whole(QPointF(), geometry.size());
    QRadialGradient light(geometry.middle(), 0.45 * whole.height(), 0.62 * std::hypot(whole.width(), whole.height()));
    light.setColorAt(0, dark ? QColor(0x13, 0x60, 0x42) : QColor(0x15, 0x6B, 0x47));
    light.setColorAt(0.55, dark ? QColor(0x0C, 0x48, 0x32) : QColor(0x0F, 0x55, 0x39));
    light.setColorAt(1, dark ? QColor(0x05, 0x25, 0x1A) : QColor(0x07, 0x33, 0x23));
    painter.fillRect(whole, light);
    painter.fillRect(whole, QBrush(clothGrain(painter.device()->devicePixelRatio())));
}

/// The printed lines are arcs about a point far behind the dealer. `depth` is in units below the rules line.
struct PrintedArc {
    QPointF centre;
    qreal radius;

    PrintedArc(const FeltGeometry& geometry, qreal depth)
        : centre(geometry.middle(), geometry.rulesLine() - kPrintRadius * geometry.unit()),
          radius((kPrintRadius + depth) * geometry.unit()) {}

    QRectF circle() const { return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}; }
};

void printAlong(QPainter& painter, const PrintedArc& arc, const QString& text, QFont font, qreal widest) {
    constexpr qreal kTracking = 1.07;
    const auto widthIn = [&text](const QFont& face) { return QFontMetricsF(face).horizontalAdvance(text) * kTracking; };
    if (const qreal width = widthIn(font); width > widest) {
        font.setPixelSize(std::max(static_cast<int>(font.pixelSize() * widest / width), 1));
    }
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    const QFontMetricsF metrics(font);
    QPainterPath line;
    qreal along = -widthIn(font) / 2;
    for (const QChar letter : text) {
        const qreal advance = metrics.horizontalAdvance(letter);
        QPainterPath glyph;
        glyph.addText(-advance / 2, arc.radius, font, letter);
        const qreal angle = (along + advance * kTracking / 2) / arc.radius;
        line.addPath(QTransform::fromTranslate(arc.centre.x(), arc.centre.y()).rotateRadians(-angle).map(glyph));
        along += advance * kTracking;
    }
    painter.fillPath(line, painter.pen().color());
}

void printBand(QPainter& painter, const FeltGeometry& geometry) {
    const PrintedArc inner(geometry, 17);
    const PrintedArc outer(geometry, 39);
    const qreal half = qRadiansToDegrees(244 / kPrintRadius);
    QPainterPath band;
    band.arcMoveTo(inner.circle(), 270 - half);
    band.arcTo(inner.circle(), 270 - half, 2 * half);
    band.arcTo(outer.circle(), 270 + half, -2 * half);
    band.closeSubpath();
    painter.setPen(QPen(felt::faded(felt::kGold, 0.7), 1.2 * geometry.unit()));
    painter.setBrush(felt::faded(felt::kShade, 0.16));
    painter.drawPath(band);
}

void printRules(QPainter& painter, const FeltGeometry& geometry, const FeltPrint& print) {
    const qreal unit = geometry.unit();
    printBand(painter, geometry);
    painter.setPen(felt::kGold);
    printAlong(painter, {geometry, -12}, print.rules.value(0).toUpper(), felt::printed(20 * unit), 440 * unit);
    printAlong(painter, {geometry, 32.5}, print.rules.value(2).toUpper(), felt::printed(12 * unit), 460 * unit);
    painter.setPen(felt::faded(felt::kIvory, 0.92));
    printAlong(painter, {geometry, 8}, print.rules.value(1), felt::printed(13 * unit, QFont::Normal), 440 * unit);
}

void printPlaque(QPainter& painter, const FeltGeometry& geometry, const FeltPrint& print) {
    const qreal unit = geometry.unit();
    // A long list of rules is set closer, to stay above the dealer's line.
    const qreal tightness = std::min(7.0 / std::max<qreal>(print.rules.size() - kCurvedLines + 1, 1), 1.0);
    painter.setFont(felt::lettering(10.5 * unit * std::sqrt(tightness)));
    painter.setPen(felt::faded(felt::kIvory, 0.8));
    QRectF room = geometry.plaque().adjusted(0, 20 * unit, 0, 0);
    for (const QString& rule : print.rules.mid(kCurvedLines)) {
        QRectF taken;
        painter.drawText(room, Qt::TextWordWrap | Qt::TextDontClip, rule, &taken);
        room.translate(0, taken.height() + (tightness < 1 ? 0 : 2.5 * unit));
    }
    painter.setFont(felt::printed(13 * unit));
    painter.setPen(felt::kGold);
    painter.drawText(geometry.plaque(), Qt::TextDontClip, print.name);
}

void paintRail(QPainter& painter, const FeltGeometry& geometry) {
    const qreal unit = geometry.unit();
    const QRectF rail = geometry.rail();
    const qreal rise = geometry.railRise();
    QPainterPath edge(QPointF(-unit, rail.top() - rise));
    edge.quadTo(geometry.middle(), rail.top() + rise, rail.right() + unit, rail.top() - rise);
    for (const qreal width : {26, 18, 11}) {
        painter.strokePath(edge, QPen(felt::faded(Qt::black, 0.09), width * unit));
    }
    QPainterPath pad = edge;
    pad.lineTo(rail.bottomRight() + QPointF(unit, 0));
    pad.lineTo(rail.bottomLeft() - QPointF(unit, 0));
    QLinearGradient leather(0, rail.top() - rise, 0, rail.bottom());
    leather.setStops({{0, QColor(0x45, 0x2A, 0x1B)}, {0.35, QColor(0x33, 0x1E, 0x13)}, {1, QColor(0x19, 0x0E, 0x09)}});
    painter.fillPath(pad, leather);
    painter.strokePath(edge, QPen(QColor(0x6B, 0x41, 0x22), 5 * unit));
    painter.strokePath(edge.translated(0, -2.5 * unit), QPen(felt::kDeepGold, 1.2 * unit));
}

void roundTheCorners(QPainter& painter, QSizeF size) {
    constexpr qreal kStageRadius = 10;
    QPainterPath corners;
    corners.addRect(QRectF(QPointF(), size).adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(QRectF(QPointF(), size), kStageRadius, kStageRadius);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(corners, Qt::black);
}

} // namespace

QPixmap paintCloth(const FeltGeometry& geometry, const FeltPrint& print, bool dark, qreal pixelRatio) {
    QPixmap cloth = blankLayer(geometry.size(), pixelRatio);
    QPainter painter(&cloth);
    paintBaize(painter, geometry, dark);
    painter.setRenderHint(QPainter::Antialiasing);
    printPlaque(painter, geometry, print);
    paintRail(painter, geometry);
    roundTheCorners(painter, geometry.size());
    return cloth;
}

QPixmap paintCurvedPrint(const FeltGeometry& geometry, const FeltPrint& print, qreal pixelRatio) {
    QPixmap strip = blankLayer(geometry.printStrip().size(), pixelRatio);
    QPainter painter(&strip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-geometry.printStrip().topLeft());
    printRules(painter, geometry, print);
    return strip;
}

} // namespace reckoner::ui
