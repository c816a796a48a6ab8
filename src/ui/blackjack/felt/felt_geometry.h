#pragma once

#include <QList>
#include <QRectF>

namespace reckoner::ui {

/// Where things go on a table of a given size. Lengths are in units, which are pixels at the smallest window.
class FeltGeometry {
public:
    explicit FeltGeometry(QSizeF size);

    QSizeF size() const { return size_; }
    qreal unit() const { return unit_; }
    qreal middle() const { return size_.width() / 2; }
    /// The padded edge that holds the buttons.
    QRectF rail() const;
    /// How far its edge curves up at each side.
    qreal railRise() const { return 12 * unit_; }

    /// The height, at the middle, of the curved line that divides the dealer's side from the player's.
    qreal rulesLine() const;
    /// Holds all of the curved print.
    QRect printStrip() const;
    QRectF plaque() const;
    /// The card at the mouth of the shoe.
    QRectF shoe() const;
    QRectF discardTray() const;
    /// Three or four hands reach into the corners, whose words then move to one line under the banner.
    static bool isCrowded(int hands) { return hands > 2; }
    /// For the bankroll on the left, and the next bet on the right.
    QRectF corner(Qt::Alignment side, int hands) const;
    QRectF banner() const;
    QPointF insuranceSpot() const;
    /// Where winnings come from and losses go, and the same for the player.
    QPointF dealerSeat() const { return {middle(), -30 * unit_}; }
    QPointF playerSeat() const { return {middle(), size_.height() - 30 * unit_}; }

    QList<QRectF> dealerCards(int cards) const;
    QList<QRectF> handCards(int hand, int hands, int cards) const;
    QPointF betSpot(int hand, int hands) const;
    qreal chipSize() const { return 38 * unit_; }

private:
    qreal level(qreal share) const { return share * rail().top(); }
    qreal seatWidth(int hands) const;
    QSizeF cardSize(qreal height) const;
    QList<QRectF> fan(QPointF bottomMiddle, QSizeF card, qreal width, int cards) const;

    QSizeF size_;
    qreal unit_;
};

} // namespace reckoner::ui
