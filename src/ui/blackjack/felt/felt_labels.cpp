#include "ui/blackjack/felt/felt_labels.h"

#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/felt/felt_style.h"

#include <QPainter>
#include <QPainterPath>

namespace reckoner::ui {
namespace {

/// The fill and the ink of a hand's tag.
std::pair<QColor, QColor> tagColours(blackjack::HandResult result, bool isActive) {
    using blackjack::HandResult;
    switch (result) {
    case HandResult::Pending:
        return isActive ? std::pair(felt::kIvory, felt::kInk) : std::pair(felt::kShade, felt::kIvory);
    case HandResult::Natural:
    case HandResult::Win:
    case HandResult::Charlie:
        return {felt::kGold, felt::kInk};
    case HandResult::Tie:
    case HandResult::Returned:
        return {felt::kSlate, felt::kIvory};
    default:
        return {felt::kRed, felt::kIvory};
    }
}

QRectF boundsOfCards(const QList<QRectF>& cards) {
    return std::accumulate(cards.begin(), cards.end(), QRectF(), std::bit_or{});
}

QLinearGradient fadingAtEnds(const QRectF& area, QColor colour) {
    QLinearGradient gradient(area.topLeft(), area.topRight());
    gradient.setStops({{0, felt::faded(colour, 0)}, {0.07, colour}, {0.93, colour}, {1, felt::faded(colour, 0)}});
    return gradient;
}

} // namespace

QList<QRectF> FeltLabels::dealerPlaces() const {
    return geometry_.dealerCards(static_cast<int>(scene_.tableau.dealer.cards.size()));
}

QList<QRectF> FeltLabels::handPlaces(int hand) const {
    return geometry_.handCards(hand, handCount(), static_cast<int>(scene_.tableau.hands[hand].cards.size()));
}

bool FeltLabels::isWaiting(int hand) const {
    return handCount() > 1 && hand == scene_.tableau.active;
}

// The banner gives the result of a single hand, so only split hands name their own.
QString FeltLabels::tagOf(const models::LaidHand& hand) const {
    if (hand.cards.empty() || !scene_.showsTotals) {
        return {};
    }
    if (hand.cards.size() == 1 || std::ranges::count(hand.cards, false, &models::LaidCard::faceUp) > 0) {
        return QString::number(hand.total.points);
    }
    if (hand.result == blackjack::HandResult::Pending) {
        return models::TableWording::total(hand.total);
    }
    return handCount() == 1 ? QString::number(hand.total.points)
                            : QString("%1 · %2").arg(hand.total.points).arg(models::TableWording::result(hand.result));
}

QString FeltLabels::moneyOf(const models::LaidHand& hand) const {
    if (hand.stake == 0 || (hand.net && handCount() == 1)) {
        return {};
    }
    return hand.net.value_or(0) != 0 ? models::TableWording::gain(*hand.net) : models::TableWording::money(hand.stake);
}

void FeltLabels::paintCorners(QPainter& painter) const {
    for (const auto& [side, heading, amount] : {std::tuple(Qt::AlignLeft, tr("BANKROLL"), scene_.bankroll),
                                                std::tuple(Qt::AlignRight, tr("NEXT BET"), scene_.nextBet)}) {
        if (amount.isEmpty()) {
            continue;
        }
        const QRectF area = geometry_.corner(side, handCount());
        if (FeltGeometry::isCrowded(handCount())) {
            painter.setPen(felt::kGold);
            painter.setFont(felt::printed(12 * geometry_.unit()));
            painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                             heading + "  " + amount);
        } else {
            painter.setPen(felt::kGold);
            painter.setFont(felt::printed(11 * geometry_.unit()));
            painter.drawText(area, side | Qt::AlignTop, heading);
            painter.setPen(felt::kIvory);
            painter.setFont(felt::lettering((amount.size() > 12 ? 14 : 21) * geometry_.unit(), QFont::Bold));
            // By the baseline, since a font with a deep descent would push the amount into its heading.
            const qreal drop = painter.fontMetrics().descent() - 5 * geometry_.unit();
            painter.drawText(area.translated(0, drop), static_cast<int>(side | Qt::AlignBottom) | Qt::TextDontClip,
                             amount);
        }
    }
}

void FeltLabels::paintGlory(QPainter& painter, qreal progress) const {
    constexpr int kRays = 24;
    if (handCount() != 1 || scene_.tableau.hands.front().result != blackjack::HandResult::Natural) {
        return;
    }
    const QPointF middle = boundsOfCards(handPlaces(0)).center();
    const qreal reach = (70 + 110 * progress) * geometry_.unit();
    const QRectF halo(middle - QPointF(reach, 0.62 * reach), QSizeF(2 * reach, 1.24 * reach));
    QRadialGradient light(0.5, 0.5, 0.5);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0.3, felt::faded(felt::kGold, 0.6)}, {1, felt::faded(felt::kGold, 0)}});
    QPainterPath rays;
    for (int ray = 0; ray < kRays; ++ray) {
        rays.moveTo(middle);
        rays.arcTo(halo, 360.0 * (ray - 0.25) / kRays, 180.0 / kRays);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(halo);
    painter.drawPath(rays);
}

void FeltLabels::paintSpots(QPainter& painter) const {
    const qreal unit = geometry_.unit();
    for (int hand = 0; hand < handCount() && !scene_.bankroll.isEmpty(); ++hand) {
        painter.setPen(QPen(felt::faded(felt::kGold, 0.55), 1.2 * unit));
        painter.setBrush(felt::faded(felt::kShade, 0.16));
        painter.drawEllipse(geometry_.betSpot(hand, handCount()), 24 * unit, 24 * unit);
        if (isWaiting(hand)) {
            const qreal gap = 4.5 * unit;
            painter.setPen(QPen(felt::kGold, 2 * unit));
            painter.setBrush(felt::faded(felt::kGold, 0.2));
            painter.drawRoundedRect(boundsOfCards(handPlaces(hand)).adjusted(-gap, -gap, gap, gap), 2 * gap, 2 * gap);
        }
    }
}

void FeltLabels::paintTag(QPainter& painter, const QList<QRectF>& cards, const QString& text, QColor fill,
                          QColor ink) const {
    if (text.isEmpty() || cards.isEmpty()) {
        return;
    }
    const qreal unit = geometry_.unit();
    painter.setFont(felt::lettering(14 * unit, QFont::Bold));
    const QRectF hand = boundsOfCards(cards);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 20 * unit, 23 * unit);
    tag.moveCenter({hand.center().x(), hand.bottom() + 6 * unit});
    painter.setPen(QPen(felt::kDeepGold, unit));
    painter.setBrush(fill);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(ink);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void FeltLabels::paintNote(QPainter& painter, QPointF top, const QString& text, QColor ink) const {
    painter.setPen(ink);
    painter.drawText(QRectF(top, QSizeF(0, 0)), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, text);
}

void FeltLabels::paintTags(QPainter& painter, const models::Tableau& landed) const {
    const models::Tableau& tableau = scene_.tableau;
    const qreal unit = geometry_.unit();
    paintTag(painter, dealerPlaces(), tagOf(landed.dealer), landed.dealer.total.bust() ? felt::kRed : felt::kShade,
             felt::kIvory);
    for (int index = 0; index < handCount(); ++index) {
        const models::LaidHand& hand = tableau.hands[index];
        if (std::ssize(landed.hands) == handCount()) {
            const auto [fill, ink] = tagColours(landed.hands[index].result, index == tableau.active);
            paintTag(painter, handPlaces(index), tagOf(landed.hands[index]), fill, ink);
        }
        if (hand.stake > 0) {
            // A lost bet leaves its circle empty, so the loss is written there.
            const bool isEmpty = hand.net == -hand.stake;
            painter.setFont(felt::lettering(11.5 * unit, QFont::Bold));
            const QPointF spot = geometry_.betSpot(index, handCount());
            paintNote(painter, spot + QPointF(0, (isEmpty ? -7 : 24) * unit), moneyOf(hand),
                      hand.net > 0 ? felt::kGold : felt::kIvory);
        }
    }
    if (tableau.insurance > 0 && !tableau.settled) {
        paintNote(painter, geometry_.insuranceSpot() + QPointF(0, 24 * unit),
                  models::TableWording::money(tableau.insurance), felt::kIvory);
    }
    painter.setFont(felt::lettering(10.5 * unit));
    const QRectF shoe = geometry_.shoe();
    paintNote(painter, {shoe.right(), shoe.bottom() + 12 * unit}, scene_.shoe.notes.join('\n'),
              felt::faded(felt::kIvory, 0.8));
}

void FeltLabels::paintBanner(QPainter& painter, qreal opacity) const {
    if (scene_.outcome.isEmpty()) {
        return;
    }
    const qreal unit = geometry_.unit();
    const QRectF band = geometry_.banner();
    const bool won = scene_.tone == Tone::Good;
    const QColor lossOrTie = scene_.tone == Tone::Bad ? felt::kRed.darker(150) : felt::kSlate.darker(130);
    painter.setOpacity(opacity);
    painter.fillRect(band, won ? felt::kGold : lossOrTie);
    QLinearGradient sheen(band.topLeft(), band.bottomLeft());
    sheen.setStops({{0, felt::faded(Qt::white, won ? 0.25 : 0.06)}, {1, felt::faded(felt::kInk, 0.16)}});
    painter.fillRect(band, sheen);
    for (const qreal y : {band.top() + 4 * unit, band.bottom() - 5 * unit}) {
        painter.fillRect(QRectF(0, y, band.width(), unit),
                         fadingAtEnds(band, won ? felt::kDeepGold.darker(130) : felt::kDeepGold));
    }
    painter.setPen(won ? felt::kInk : felt::kIvory);
    painter.setFont(felt::printed(27 * unit));
    painter.drawText(band.adjusted(0, 0, 0, scene_.reason.isEmpty() ? 0 : -19 * unit), Qt::AlignCenter, scene_.outcome);
    painter.setFont(felt::lettering(13 * unit));
    painter.drawText(band.adjusted(0, 38 * unit, 0, -4 * unit), Qt::AlignCenter, scene_.reason);
    painter.setOpacity(1);
}

QList<PaintedPart> FeltLabels::parts() const {
    QList<PaintedPart> parts{{scene_.print.name + ". " + scene_.print.rules.join(". "), geometry_.plaque().toRect()}};
    const auto addHand = [&parts](const QString& title, const models::LaidHand& hand, const QList<QRectF>& places) {
        if (!places.isEmpty()) {
            parts.append({title, boundsOfCards(places).toRect()});
        }
        for (qsizetype index = 0; index < places.size(); ++index) {
            const models::LaidCard& laid = hand.cards[index];
            parts.append(
                {laid.faceUp ? toQt(blackjack::cardName(laid.card)) : tr("a card face down"), places[index].toRect()});
        }
    };
    addHand(tr("Dealer: %1").arg(tagOf(scene_.tableau.dealer)), scene_.tableau.dealer, dealerPlaces());
    for (int index = 0; index < handCount(); ++index) {
        const models::LaidHand& hand = scene_.tableau.hands[index];
        const QString owner = handCount() == 1 ? tr("Your hand") : tr("Hand %1").arg(index + 1);
        QStringList facts{tagOf(hand), moneyOf(hand)};
        facts.removeAll(QString());
        addHand((isWaiting(index) ? tr("%1, in play: %2") : tr("%1: %2")).arg(owner, facts.join(", ")), hand,
                handPlaces(index));
    }
    if (handCount() == 1 && scene_.tableau.hands.front().cards.empty()) {
        const QRectF spot(geometry_.betSpot(0, 1), QSizeF());
        const qreal radius = geometry_.chipSize() / 2;
        parts.append({tr("Bet: %1").arg(models::TableWording::money(scene_.tableau.bet)),
                      spot.adjusted(-radius, -radius, radius, radius).toRect()});
    }
    if (!scene_.shoe.notes.isEmpty()) {
        parts.append({tr("Shoe: %1").arg(scene_.shoe.notes.join(". ")), geometry_.shoe().toRect()});
    }
    if (!scene_.bankroll.isEmpty()) {
        parts.append({tr("Bankroll: %1").arg(scene_.bankroll), geometry_.corner(Qt::AlignLeft, handCount()).toRect()});
    }
    if (!scene_.nextBet.isEmpty()) {
        parts.append({tr("Next bet: %1").arg(scene_.nextBet), geometry_.corner(Qt::AlignRight, handCount()).toRect()});
    }
    if (!scene_.outcome.isEmpty()) {
        parts.append({scene_.outcome + ". " + scene_.reason, geometry_.banner().toRect()});
    }
    return parts;
}

} // namespace reckoner::ui
