#include "ui/change/money/pile_layout.h"

#include <algorithm>
#include <limits>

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

/// There are only a few scales, so that coins do not change size with every key press.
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
                           QRectF(left, floor, width, row.labelHeight), scale});
            left += width + pileGap(scale);
        }
        top = floor + row.labelHeight + pileGap(scale);
    }
    return places;
}

QList<PileBox> withNotesAt(QList<PileBox> boxes, qreal noteShare) {
    for (PileBox& box : boxes) {
        box.millimetres *= box.isNote ? noteShare : 1;
    }
    return boxes;
}

qreal commonScale(const QList<PileGroup>& groups, qreal noteShare) {
    qreal scale = std::numeric_limits<qreal>::max();
    for (const PileGroup& group : groups) {
        scale = std::min(scale, fittingScale(withNotesAt(group.boxes, noteShare), group.area.size()));
    }
    return scale;
}

/// The share of their true size at which notes are drawn: the largest that does all it can for the coins.
qreal noteShareFor(const QList<PileGroup>& groups, qreal legible) {
    constexpr qreal kSmallestShare = 0.36;
    const auto hasCoins = [](const PileGroup& group) { return !std::ranges::all_of(group.boxes, &PileBox::isNote); };
    if (std::ranges::none_of(groups, hasCoins)) {
        return 1;
    }
    const qreal wanted = std::min(legible, commonScale(groups, kSmallestShare));
    for (const qreal share : {1.0, 0.8, 0.65, 0.53, 0.44}) {
        if (commonScale(groups, share) >= wanted) {
            return share;
        }
    }
    return kSmallestShare;
}

} // namespace

qreal labelScale(qreal scale) {
    return std::clamp(0.45 + scale * 0.2, 0.6, 1.0);
}

PileArrangement arrangePiles(const QList<PileGroup>& groups, qreal legible) {
    const qreal noteShare = noteShareFor(groups, legible);
    PileArrangement arrangement{commonScale(groups, noteShare), {}};
    for (const PileGroup& group : groups) {
        QList<PilePlace> places = placePiles(withNotesAt(group.boxes, noteShare), group.area, arrangement.scale);
        for (qsizetype index = 0; index < places.size(); ++index) {
            places[index].scale *= group.boxes[index].isNote ? noteShare : 1;
        }
        arrangement.places += places;
    }
    return arrangement;
}

} // namespace reckoner::ui
