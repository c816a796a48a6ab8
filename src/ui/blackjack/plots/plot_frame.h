#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace reckoner::ui {

/// The title, grid and vertical axis of a plot of percentages, and the mapping into it.
class PlotFrame {
public:
    /// The vertical axis reaches from `low` to `high`, as shares of a unit, or a little beyond.
    PlotFrame(QPainter& painter, const QRect& area, double low, double high);

    void paint(const QString& title, const QString& note) const;
    /// Under the plot, centred on `x`.
    void paintTickLabel(qreal x, const QString& text) const;

    const QRectF& inside() const { return inside_; }
    qreal y(double share) const;
    /// `across` runs from 0 at the left to 1 at the right.
    qreal x(double across) const { return inside_.left() + across * inside_.width(); }

private:
    QPainter& painter_;
    QRect area_;
    QRectF inside_;
    /// In per cent.
    double step_;
    int firstTick_;
    int lastTick_;
};

} // namespace reckoner::ui
