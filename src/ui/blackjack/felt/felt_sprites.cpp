#include "ui/blackjack/felt/felt_sprites.h"

#include "models/blackjack/table/chips.h"
#include "models/common/strings.h"
#include "ui/blackjack/felt/felt_style.h"
#include "ui/common/artwork.h"

#include <QPainter>

#include <cmath>

namespace reckoner::ui {
namespace {

QRectF centredAt(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

class SpriteLayer {
public:
    SpriteLayer(int serial, const FeltGeometry& geometry) : serial_(serial), geometry_(geometry) {}

    void addCards(const models::LaidHand& hand, const QList<QRectF>& places) {
        for (qsizetype index = 0; index < places.size(); ++index) {
            const models::LaidCard& laid = hand.cards[index];
            sprites_.append({.id = QString("%1 card %2").arg(serial_).arg(laid.id),
                             .artwork = ":/cards/" + toQt(blackjack::cardCode(laid.card)) + ".svg",
                             .area = places[index],
                             .restingSize = places[index].size(),
                             .entry = geometry_.shoe(),
                             .exit = geometry_.discardTray().center(),
                             .turned = laid.faceUp ? 1.0 : 0.0,
                             .angle = laid.sideways ? 90.0 : 0.0});
        }
    }

    /// The bet, any double to its left and any winnings to its right.
    void addBets(const QString& name, blackjack::Cents bet, blackjack::Cents stake, blackjack::Cents net,
                 QPointF spot) {
        const QPointF beside(1.06 * geometry_.chipSize(), 0);
        const qsizetype first = sprites_.size();
        addStack(name + " bet", bet, spot, geometry_.playerSeat());
        addStack(name + " double", stake - bet, spot - beside, geometry_.playerSeat());
        if (net > 0) {
            addStack(name + " winnings", net, spot + beside, geometry_.dealerSeat());
        } else if (net < 0) {
            for (FeltSprite& lost : std::span(sprites_).subspan(first)) {
                lost.area.moveCenter(geometry_.dealerSeat());
                lost.opacity = 0;
            }
            addStack(name + " returned", stake + net, spot, spot);
        }
    }

    FeltSprites take() { return std::move(sprites_); }

private:
    void addStack(const QString& name, blackjack::Cents amount, QPointF spot, QPointF source) {
        constexpr std::size_t kTallestStack = 7;
        const QSizeF size(geometry_.chipSize(), geometry_.chipSize());
        const std::vector<blackjack::Cents> chips = models::chipsFor(amount, kTallestStack);
        const qreal rise = geometry_.unit() * std::min(6.0, 24.0 / std::max<qreal>(chips.size(), 1));
        int height = 0;
        for (const blackjack::Cents chip : chips) {
            sprites_.append({.id = QString("%1 %2 %3 %4").arg(serial_).arg(name).arg(height).arg(chip),
                             .kind = FeltSprite::Kind::Chip,
                             .artwork = chipArtwork(chip),
                             .area = centredAt(spot - QPointF(0, rise * height), size),
                             .restingSize = size,
                             .entry = centredAt(source, size),
                             .exit = geometry_.playerSeat()});
            ++height;
        }
    }

    int serial_;
    const FeltGeometry& geometry_;
    FeltSprites sprites_;
};

FeltSprite spriteBetween(const FeltSprite& from, FeltSprite to, qreal progress) {
    to.area = {from.area.topLeft() + (to.area.topLeft() - from.area.topLeft()) * progress,
               from.area.size() + (to.area.size() - from.area.size()) * progress};
    to.opacity = std::lerp(from.opacity, to.opacity, progress);
    to.turned = std::lerp(from.turned, to.turned, progress);
    to.angle = std::lerp(from.angle, to.angle, progress);
    return to;
}

void paintSpriteShadow(QPainter& painter, const QRectF& area, qreal radius, qreal depth) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(felt::faded(Qt::black, 0.13));
    for (const qreal spread : {0.35 * depth, depth}) {
        painter.drawRoundedRect(area.adjusted(-spread, -spread / 3, spread, 1.8 * spread), radius + spread,
                                radius + spread);
    }
}

void paintSprite(QPainter& painter, const FeltSprite& sprite) {
    // A card that is turning over narrows to its edge and widens again.
    const QRectF area =
        centredAt(sprite.area.center(), {sprite.area.width() * std::abs(2 * sprite.turned - 1), sprite.area.height()});
    const QString picture = sprite.turned > 0.5 ? sprite.artwork : ":/cards/back.svg";
    const bool isCard = sprite.kind == FeltSprite::Kind::Card;
    const QPointF middle = area.center();
    painter.setOpacity(sprite.opacity);
    painter.setTransform(
        QTransform::fromTranslate(middle.x(), middle.y()).rotate(sprite.angle).translate(-middle.x(), -middle.y()));
    paintSpriteShadow(painter, area, area.width() * (isCard ? 0.06 : 0.5), area.height() * (isCard ? 0.018 : 0.03));
    if (area.size() == sprite.restingSize) {
        drawArtwork(painter, area, picture);
    } else {
        const QPixmap pixmap = artwork(picture, sprite.restingSize, painter.device()->devicePixelRatio());
        painter.drawPixmap(area, pixmap, pixmap.rect());
    }
}

} // namespace

QString chipArtwork(blackjack::Cents chip) {
    return QString(":/chips/%1.svg").arg(chip / blackjack::kCentsPerDollar);
}

FeltSprites spritesOf(const models::Tableau& tableau, int serial, const FeltGeometry& geometry) {
    SpriteLayer layer(serial, geometry);
    const auto hands = static_cast<int>(tableau.hands.size());
    layer.addCards(tableau.dealer, geometry.dealerCards(static_cast<int>(tableau.dealer.cards.size())));
    for (int index = 0; index < hands; ++index) {
        const models::LaidHand& hand = tableau.hands[index];
        layer.addCards(hand, geometry.handCards(index, hands, static_cast<int>(hand.cards.size())));
        // A split renumbers the later hands, so each goes by its first card.
        const QString name = QString::number(index == 0 ? 0 : hand.cards.front().id);
        layer.addBets(name, tableau.bet, hand.stake, hand.net.value_or(0), geometry.betSpot(index, hands));
    }
    if (!tableau.settled) {
        layer.addBets("insurance", tableau.insurance, tableau.insurance, 0, geometry.insuranceSpot());
    }
    return layer.take();
}

FeltSprites blendSprites(const FeltSprites& from, const FeltSprites& to, qreal progress) {
    if (progress >= 1) {
        return to;
    }
    FeltSprites blend;
    for (const FeltSprite& old : from) {
        if (old.opacity > 0.01 && std::ranges::find(to, old.id, &FeltSprite::id) == to.end()) {
            FeltSprite gone = old;
            gone.area.setSize(old.kind == FeltSprite::Kind::Card ? old.area.size() / 3 : old.area.size());
            gone.area.moveCenter(old.exit);
            gone.opacity = 0;
            blend.append(spriteBetween(old, gone, progress));
        }
    }
    for (const FeltSprite& sprite : to) {
        FeltSprite start = sprite;
        if (const auto old = std::ranges::find(from, sprite.id, &FeltSprite::id); old != from.end()) {
            start = *old;
        } else {
            start.area = sprite.entry;
            start.angle = 0;
            (sprite.kind == FeltSprite::Kind::Card ? start.turned : start.opacity) = 0;
        }
        blend.append(spriteBetween(start, sprite, progress));
    }
    return blend;
}

void paintSprites(QPainter& painter, const FeltSprites& sprites) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const FeltSprite& sprite : sprites) {
        if (sprite.opacity > 0) {
            paintSprite(painter, sprite);
        }
    }
    painter.restore();
}

} // namespace reckoner::ui
