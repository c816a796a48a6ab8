#include "ui/blackjack/felt/felt_geometry.h"

#include <algorithm>
#include <cmath>

namespace reckoner::ui {
namespace {

constexpr QSizeF kSmallestFelt{592, 540};
constexpr qreal kFeltCardHeight = 119;
/// Shares of a card's width. Its index lies within the left fifth.
constexpr qreal kWidestFanStep = 0.62;
constexpr qreal kTightestFanStep = 0.21;

} // namespace

FeltGeometry::FeltGeometry(QSizeF size)
    : size_(size),
      unit_(std::max(std::min(size.width() / kSmallestFelt.width(), size.height() / kSmallestFelt.height()), 0.1)) {}

QRectF FeltGeometry::rail() const {
    const qreal height = std::round(72 * std::sqrt(unit_));
    return {0, size_.height() - height, size_.width(), height};
}

qreal FeltGeometry::rulesLine() const {
    return level(0.41);
}

QRect FeltGeometry::printStrip() const {
    return QRectF(middle() - 270 * unit_, rulesLine() - 66 * unit_, 540 * unit_, 110 * unit_).toRect();
}

QRectF FeltGeometry::plaque() const {
    return {16 * unit_, 14 * unit_, 150 * unit_, 128 * unit_};
}

QRectF FeltGeometry::shoe() const {
    return {QPointF(size_.width() - 156 * unit_, 24 * unit_), cardSize(60)};
}

QRectF FeltGeometry::discardTray() const {
    return {size_.width() - 52 * unit_, 19 * unit_, 36 * unit_, 70 * unit_};
}

QRectF FeltGeometry::corner(Qt::Alignment side, int hands) const {
    const QSizeF size = (isCrowded(hands) ? QSizeF(130, 17) : QSizeF(130, 38)) * unit_;
    const qreal top =
        isCrowded(hands) ? banner().bottom() + 3 * unit_ : rail().top() - railRise() - size.height() - 12 * unit_;
    return {QPointF(side == Qt::AlignLeft ? 16 * unit_ : size_.width() - 16 * unit_ - size.width(), top), size};
}

QRectF FeltGeometry::banner() const {
    return {0, rulesLine() - 34 * unit_, size_.width(), 70 * unit_};
}

QPointF FeltGeometry::insuranceSpot() const {
    return {middle() - 215 * unit_, rulesLine() - 4 * unit_};
}

QList<QRectF> FeltGeometry::dealerCards(int cards) const {
    const QSizeF card = cardSize(kFeltCardHeight);
    const qreal bottom = std::max(level(0.29), 16 * unit_ + card.height());
    return fan({middle(), bottom}, card, size_.width() - 2 * plaque().right() - 8 * unit_, cards);
}

QList<QRectF> FeltGeometry::handCards(int hand, int hands, int cards) const {
    // The gap between seats takes the end of a doubled card, which lies sideways.
    const qreal width = seatWidth(hands) - 24 * unit_;
    const QPointF aboveBet(0, 62 * unit_);
    qreal height = std::min(kFeltCardHeight * unit_, 0.72 * width);
    if (isCrowded(hands)) {
        height =
            std::min(height, (betSpot(0, hands) - aboveBet).y() - corner(Qt::AlignLeft, hands).bottom() - 6 * unit_);
    }
    return fan(betSpot(hand, hands) - aboveBet, cardSize(height / unit_), width, cards);
}

QPointF FeltGeometry::betSpot(int hand, int hands) const {
    const qreal offset = (hand - (hands - 1) / 2.0) * seatWidth(hands);
    return {middle() + offset, level(0.96) - 29 * unit_ - railRise() * std::pow(offset / middle(), 2)};
}

qreal FeltGeometry::seatWidth(int hands) const {
    return std::min((size_.width() - 16 * unit_) / hands, (hands == 1 ? 400 : 240) * unit_);
}

QSizeF FeltGeometry::cardSize(qreal height) const {
    const qreal width = std::round(height * unit_ * 5 / 7);
    return {width, std::round(width * 7 / 5)};
}

// A hand too long for one row goes on in another, laid over the lower part of the first.
QList<QRectF> FeltGeometry::fan(QPointF bottomMiddle, QSizeF card, qreal width, int cards) const {
    const qreal room = width - card.width();
    const int mostInRow = 1 + static_cast<int>(std::max(room, 0.0) / (kTightestFanStep * card.width()));
    const int rows = std::max((cards + mostInRow - 1) / mostInRow, 1);
    const int inRow = std::max((cards + rows - 1) / rows, 1);
    const qreal step = std::min(kWidestFanStep * card.width(), inRow > 1 ? room / (inRow - 1) : 0);
    const qreal rowStep = 0.3 * card.height();
    const qreal left = bottomMiddle.x() - (card.width() + step * (inRow - 1)) / 2;
    const qreal top = std::max(bottomMiddle.y() - card.height() - rowStep * (rows - 1), 8 * unit_);
    QList<QRectF> places;
    for (int index = 0; index < cards; ++index) {
        const auto [row, column] = std::div(index, inRow);
        places.append({QPointF(std::round(left + step * column), std::round(top + rowStep * row)), card});
    }
    return places;
}

} // namespace reckoner::ui
