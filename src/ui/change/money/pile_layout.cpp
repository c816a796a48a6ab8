#include "ui/change/money/pile_layout.h"

#include <algorithm>

namespace reckoner::ui {
namespace {

struct PileRow {
    qsizetype first = 0;
    qsizetype end = 0;
    qreal width = 0;
    qreal pileHeight = 0;
    qreal labelHeight = 0;
};

qreal pileGap(qreal scale) {
    return 4 + 4.5 * scale;
}

qreal pileBoxWidth(const PileBox& box, qreal scale) {
    return std::max(box.millimetres.width() * scale, box.label.width() * labelScale(scale));
}

QList<PileRow> breakIntoRows(const QList<PileBox>& boxes, qreal width, qreal scale) {
    QList<PileRow> rows;
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        const qreal needed = pileBoxWidth(boxes[index], scale) + pileGap(scale);
        if (rows.isEmpty() || rows.back().width + needed > width) {
            rows.append({.first = index, .width = -pileGap(scale)});
        }
        PileRow& row = rows.back();
        row.end = index + 1;
        row.width += needed;
        row.pileHeight = std::max(row.pileHeight, boxes[index].millimetres.height() * scale);
        row.labelHeight = std::max(row.labelHeight, boxes[index].label.height() * labelScale(scale));
    }
    return rows;
}

QSizeF sizeOfRows(const QList<PileRow>& rows, qreal scale) {
    QSizeF size(0, -pileGap(scale));
    for (const PileRow& row : rows) {
        size = {std::max(size.width(), row.width), size.height() + row.pileHeight + row.labelHeight + pileGap(scale)};
    }
    return size;
}

/// As narrow as they can be without growing taller, so that no pile is left alone on the last row.
QList<PileRow> balancedRows(const QList<PileBox>& boxes, qreal room, qreal scale) {
    QList<PileRow> rows = breakIntoRows(boxes, room, scale);
    for (int percent = 99; percent >= 50; --percent) {
        const QList<PileRow> narrower = breakIntoRows(boxes, room * percent / 100, scale);
        if (narrower.size() == rows.size() &&
            sizeOfRows(narrower, scale).height() <= sizeOfRows(rows, scale).height() + 1) {
            rows = narrower;
        }
    }
    return rows;
}

} // namespace

qreal labelScale(qreal scale) {
    return std::clamp(0.45 + scale * 0.2, 0.6, 1.0);
}

qreal fittingScale(const QList<PileBox>& boxes, QSizeF area) {
    constexpr qreal kSmallest = 0.25;
    // On a large screen coins grow, but a lone penny never fills the counter.
    const qreal largest = std::max(5.0, std::min(area.width(), area.height() * 1.5) / 105);
    qreal scale = 16;
    while (scale > kSmallest) {
        const QSizeF size = sizeOfRows(breakIntoRows(boxes, area.width(), scale), scale);
        if (scale <= largest && size.width() <= area.width() && size.height() <= area.height()) {
            break;
        }
        scale *= 0.94;
    }
    return scale;
}

QList<PilePlace> placePiles(const QList<PileBox>& boxes, const QRectF& area, qreal scale) {
    const QList<PileRow> rows = balancedRows(boxes, area.width(), scale);
    QList<PilePlace> places;
    qreal top = area.center().y() - sizeOfRows(rows, scale).height() / 2;
    for (const PileRow& row : rows) {
        const qreal floor = top + row.pileHeight;
        qreal left = area.center().x() - row.width / 2;
        for (qsizetype index = row.first; index < row.end; ++index) {
            const QSizeF pile = boxes[index].millimetres * scale;
            const qreal width = pileBoxWidth(boxes[index], scale);
            places.append({QRectF({left + (width - pile.width()) / 2, floor - pile.height()}, pile),
                           QRectF(left, floor, width, row.labelHeight)});
            left += width + pileGap(scale);
        }
        top = floor + row.labelHeight + pileGap(scale);
    }
    return places;
}

} // namespace reckoner::ui
