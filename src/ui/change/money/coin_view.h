#pragma once

#include "engines/change/money/coin_set.h"
#include "ui/change/money/pile.h"
#include "ui/change/money/pile_layout.h"
#include "ui/common/painted_widget.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// A counter with coins and notes on it, labelled with their counts. It needs no model.
class CoinView : public PaintedWidget {
    Q_OBJECT

public:
    /// One way to pay. Several are shown side by side, at one scale.
    struct Handful {
        QString title;
        change::Pieces pieces;
        /// Stands in their place while there are no pieces.
        QString hint = {};
    };

    explicit CoinView(QWidget* parent = nullptr);

    /// The pieces' values must be in the set.
    void showPieces(const change::CoinSet& set, const QList<Handful>& handfuls);
    /// An empty counter with a few words on it.
    void showMessage(const QString& message);

    QList<PaintedPart> parts() const override;
    QSize minimumSizeHint() const override { return {240, 160}; }

signals:
    void pressed(qsizetype handful, change::Money value);

protected:
    void mousePressEvent(QMouseEvent* event) override;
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

    void addItems(const change::CoinSet& set, const change::Pieces& pieces, bool withGhosts, const QList<Item>& before);
    QFont labelFont(bool forCount, qreal scale) const;
    QRectF handfulArea(qsizetype handful) const;
    qreal titleHeight() const;
    PileArrangement arrange() const;
    void paintCounter(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;
    void paintItem(QPainter& painter, const Item& item, const PilePlace& place, qreal scale) const;

    QStringList titles_;
    QList<Item> items_;
    /// One for each title.
    QStringList hints_;
    QVariantAnimation drop_;
};

} // namespace reckoner::ui
