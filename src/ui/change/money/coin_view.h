#pragma once

#include "engines/change/money/coin_set.h"
#include "ui/change/money/pile.h"
#include "ui/change/money/pile_layout.h"
#include "ui/common/painted_widget.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// A counter with coins and notes on it, at their true relative sizes and labelled with their counts.
/// It needs no model and takes no input.
class CoinView : public PaintedWidget {
    Q_OBJECT

public:
    /// One way to pay. Several are shown side by side, at one scale.
    struct Handful {
        QString title;
        change::Pieces pieces;
    };

    explicit CoinView(QWidget* parent = nullptr);

    /// The pieces' values must be in the set.
    void showPieces(const change::CoinSet& set, const QList<Handful>& handfuls);
    /// An empty counter with a few words on it.
    void showMessage(const QString& message);

    QList<PaintedPart> parts() const override;
    QSize minimumSizeHint() const override { return {240, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        Pile pile;
        qsizetype handful;
        QString count;
        QString name;
        QString description;
        /// Its count has just changed, so it drops into place.
        bool isNew;
    };
    struct Arrangement {
        qreal scale = 1;
        QList<PilePlace> places;
    };

    void addItems(const change::CoinSet& set, const change::Pieces& pieces, bool withGhosts, const QList<Item>& before);
    QFont labelFont(bool forCount, qreal scale) const;
    QRectF handfulArea(qsizetype handful) const;
    qreal titleHeight() const;
    Arrangement arrange() const;
    void paintCounter(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;
    void paintItem(QPainter& painter, const Item& item, const PilePlace& place, qreal scale) const;

    QStringList titles_;
    QList<Item> items_;
    QString message_;
    QVariantAnimation drop_;
};

} // namespace reckoner::ui
