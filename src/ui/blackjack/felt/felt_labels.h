#pragma once

#include "ui/blackjack/felt/felt_scene.h"
#include "ui/common/painted_widget.h"

#include <QCoreApplication>

namespace reckoner::ui {

/// The words on the table, for the eye and for screen readers.
class FeltLabels {
    Q_DECLARE_TR_FUNCTIONS(FeltLabels)

public:
    FeltLabels(const FeltScene& scene, const FeltGeometry& geometry) : scene_(scene), geometry_(geometry) {}

    /// The betting circles, which lie under the chips.
    void paintSpots(QPainter& painter) const;
    /// The bankroll and the next bet.
    void paintCorners(QPainter& painter) const;
    /// Rays behind a natural, which spread as `progress` goes from 0 to 1.
    void paintGlory(QPainter& painter, qreal progress) const;
    /// Totals, stakes and results, which lie over the cards. The totals are those of the cards that have `landed`.
    void paintTags(QPainter& painter, const models::Tableau& landed) const;
    void paintBanner(QPainter& painter, qreal opacity) const;

    QList<PaintedPart> parts() const;

private:
    int handCount() const { return static_cast<int>(scene_.tableau.hands.size()); }
    QList<QRectF> dealerPlaces() const;
    QList<QRectF> handPlaces(int hand) const;
    bool isWaiting(int hand) const;
    QString tagOf(const models::LaidHand& hand) const;
    QString moneyOf(const models::LaidHand& hand) const;
    void paintTag(QPainter& painter, const QList<QRectF>& cards, const QString& text, QColor fill, QColor ink) const;
    void paintNote(QPainter& painter, QPointF top, const QString& text, QColor ink) const;

    const FeltScene& scene_;
    FeltGeometry geometry_;
};

} // namespace reckoner::ui
