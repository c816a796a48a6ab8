#pragma once

#include "storage/blackjack_history.h"
#include "ui/common/painted_widget.h"

namespace reckoner::ui {

/// The bankroll against the number of rounds. The pointer or the arrow keys read off a point.
class BankrollGraph : public PaintedWidget {
    Q_OBJECT

public:
    explicit BankrollGraph(QWidget* parent = nullptr);

    void setSpans(QList<storage::BankrollSpan> spans);
    QList<PaintedPart> parts() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The bankroll before a span's rounds, with its buy-ins.
    qint64 startOf(qsizetype index) const;
    QRectF plotArea() const;
    QPointF pointOf(qint64 rounds, qint64 money) const;
    QString readingAt(qsizetype index) const;
    void moveCursor(qsizetype index);
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintBuyIns(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    QList<storage::BankrollSpan> spans_;
    qint64 lowest_ = 0;
    qint64 highest_ = 0;
    /// The money axis, in whole steps.
    qint64 step_ = 1;
    qint64 floor_ = 0;
    qint64 ceiling_ = 1;
    qsizetype cursor_ = 0;
};

} // namespace reckoner::ui
