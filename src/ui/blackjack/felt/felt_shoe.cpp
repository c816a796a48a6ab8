#include "ui/blackjack/felt/felt_shoe.h"

#include "ui/blackjack/felt/felt_style.h"
#include "ui/common/artwork.h"

#include <QPainter>

namespace reckoner::ui {
namespace {

constexpr QColor kCutCardColour{0xF5, 0xB7, 0x1C};
constexpr QColor kCardEdge{0xB9, 0xB2, 0x9E};

/// The edges of a block of cards, which lie along `orientation`.
void paintCardEdges(QPainter& painter, const QRectF& block, Qt::Orientation orientation, qreal unit) {
    const bool lieFlat = orientation == Qt::Horizontal;
    const qreal depth = lieFlat ? block.height() : block.width();
    const qreal step = 2.2 * unit;
    painter.fillRect(block, felt::kIvory);
    for (int line = 1; line * step < depth; ++line) {
        painter.fillRect(lieFlat ? QRectF(block.left(), block.bottom() - line * step, block.width(), step / 3)
                                 : QRectF(block.left() + line * step, block.top(), step / 3, block.height()),
                         kCardEdge);
    }
}

/// From the side. The whole shoe would fill it.
void paintTray(QPainter& painter, const QRectF& tray, const FeltShoe& shoe, qreal unit) {
    const qreal wall = tray.width() / 14;
    const QRectF inside = tray.adjusted(wall, wall, -wall, -wall);
    painter.setPen(QPen(felt::faded(felt::kIvory, 0.5), unit));
    painter.setBrush(felt::faded(felt::kShade, 0.45));
    painter.drawRoundedRect(tray, wall, wall);
    const qreal empty = inside.height() * (shoe.size - shoe.discards) / shoe.size;
    paintCardEdges(painter, inside.adjusted(0, empty, 0, 0), Qt::Horizontal, unit);
    QLinearGradient glass(tray.topLeft(), tray.topRight());
    glass.setStops(
        {{0, felt::faded(Qt::white, 0.18)}, {0.35, felt::faded(Qt::white, 0)}, {1, felt::faded(Qt::black, 0.18)}});
    painter.fillRect(inside, glass);
}

} // namespace

void paintShoeAndTray(QPainter& painter, const FeltGeometry& geometry, const FeltShoe& shoe) {
    const qreal unit = geometry.unit();
    const QRectF top = geometry.shoe();
    const qreal fullDepth = 44 * unit;
    const auto depthOf = [&](int cards) { return shoe.size == 0 ? fullDepth : fullDepth * cards / shoe.size; };
    const QRectF box = top.adjusted(-5 * unit, -5 * unit, fullDepth + 8 * unit, 5 * unit);
    if (shoe.isCutCardOut()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(kCutCardColour);
        painter.drawRoundedRect(QRectF(geometry.discardTray().bottomLeft() + QPointF(2, 8) * unit, top.size() * 0.75),
                                3 * unit, 3 * unit);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(felt::faded(Qt::black, 0.22));
    painter.drawRoundedRect(box.adjusted(-unit, 2 * unit, unit, 3 * unit), 8 * unit, 8 * unit);
    QLinearGradient wood(box.topLeft(), box.bottomRight());
    wood.setStops({{0, QColor(0x4A, 0x2C, 0x1A)}, {1, QColor(0x22, 0x13, 0x0B)}});
    painter.setBrush(wood);
    painter.setPen(QPen(felt::faded(felt::kDeepGold, 0.8), unit));
    painter.drawRoundedRect(box, 7 * unit, 7 * unit);

    const QRectF block(top.right() - 2 * unit, top.top() + 2 * unit, depthOf(shoe.left) + 2 * unit,
                       top.height() - 4 * unit);
    if (shoe.size == 0 || shoe.left > 0) {
        paintCardEdges(painter, block, Qt::Vertical, unit);
        drawArtwork(painter, top, ":/cards/back.svg");
    }
    // The weight that pushes the cards forward.
    painter.fillRect(QRectF(block.right(), block.top() + 8 * unit, 4 * unit, block.height() - 16 * unit),
                     felt::kDeepGold);
    if (shoe.behindCutCard && !shoe.isCutCardOut()) {
        painter.fillRect(QRectF(block.right() - depthOf(*shoe.behindCutCard) - unit, top.top() - unit, 2.4 * unit,
                                top.height() + 2 * unit),
                         kCutCardColour);
    }
    if (shoe.size > 0) {
        paintTray(painter, geometry.discardTray(), shoe, unit);
    }
}

void paintTrayCloseUp(QPainter& painter, const FeltGeometry& geometry, const FeltShoe& shoe) {
    QRectF tray(QPointF(), QSizeF(170, 300) * geometry.unit());
    tray.moveCenter({geometry.middle(), 0.55 * geometry.rail().top()});
    paintTray(painter, tray, shoe, geometry.unit());
}

} // namespace reckoner::ui
