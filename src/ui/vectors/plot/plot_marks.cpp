#include "ui/vectors/plot/plot_marks.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace reckoner::ui {
namespace {

constexpr double kLabelPadding = 4;

bool passesThrough(const QLineF& line, const QRectF& box) {
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           line.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
           line.intersects({box.topRight(), box.bottomLeft()}) == QLineF::BoundedIntersection;
}

/// A box that just clears the anchor, on the side that `angle` points to.
QRectF boxBeside(QPointF anchor, double angle, double gap, QSizeF size) {
    const QPointF way(std::cos(angle), std::sin(angle));
    const double toEdge = std::min(size.width() / 2 / std::max(std::abs(way.x()), 1e-6),
                                   size.height() / 2 / std::max(std::abs(way.y()), 1e-6));
    QRectF box({}, size);
    box.moveCenter(anchor + way * (gap + toEdge));
    return box;
}

} // namespace

QString tickLabel(double value, int plotExponent) {
    if (value == 0) {
        return "0";
    }
    QString digits = QString::number(value, 'g', 9);
    return (plotExponent == 0 ? digits : QString("%1e%2").arg(digits).arg(plotExponent)).replace('-', u'−');
}

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QFont plotFont(const QFont& base, double scale, bool bold) {
    // In pixels, so that a picture has the same proportions as the screen.
    QFont font(base);
    font.setPixelSize(qRound(QFontInfo(base).pixelSize() * scale));
    font.setBold(bold);
    return font;
}

void drawPlotArrow(QPainter& painter, const QLineF& line, const QColor& color, double width) {
    painter.setBrush(color);
    painter.setPen(Qt::NoPen);
    if (line.length() < 2 * width) {
        painter.drawEllipse(line.p2(), 1.4 * width, 1.4 * width);
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const double head = std::min(6 + 3.2 * width, 0.8 * line.length());
    const QPointF notch = line.p2() - along * head * 0.78;
    const QPointF base = line.p2() - along * head;
    painter.drawPolygon(QPolygonF({line.p2(), base + across * head * 0.4, notch, base - across * head * 0.4}));
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line.p1(), notch);
}

void drawGuideLine(QPainter& painter, const QLineF& line, const QColor& color) {
    QPen pen(color, 1.2, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({4, 3});
    painter.setPen(pen);
    painter.drawLine(line);
}

void LabelPlacer::add(QPointF anchor, QPointF towards, const QString& name, const QString& detail,
                      const QColor& color) {
    if (!surface_.area.contains(anchor)) {
        return;
    }
    const QFontMetricsF plain(plotFont(font_, 1));
    const QString shown = plain.elidedText(detail, Qt::ElideMiddle, surface_.area.width() * 0.45);
    const QSizeF size(QFontMetricsF(plotFont(font_, 1.1, true)).horizontalAdvance(name) +
                          plain.horizontalAdvance(shown) + 2 * kLabelPadding,
                      plain.height() + kLabelPadding);
    const double preferred = std::atan2(towards.y(), towards.x());
    QRectF best;
    double leastClutter = std::numeric_limits<double>::max();
    for (const double gap : {11.0, 28.0, 46.0}) {
        for (const int turns : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}) {
            const QRectF box = boxBeside(anchor, preferred + turns * std::numbers::pi / 6, gap, size);
            if (const double clutter = clutterAt(box) + std::abs(turns) + gap / 5; clutter < leastClutter) {
                leastClutter = clutter;
                best = box;
            }
        }
    }
    best.moveLeft(std::max(surface_.area.left(), std::min(best.left(), surface_.area.right() - best.width())));
    labels_.append({best, name, shown, color});
}

double LabelPlacer::clutterAt(const QRectF& box) const {
    // Lines have width, and the projection has a good deal.
    const QRectF padded = box.adjusted(-3, -3, 3, 3);
    const auto crossings =
        std::ranges::count_if(lines_, [&](const QLineF& line) { return passesThrough(line, padded); });
    return (surface_.area.contains(box) ? 0 : 200) + (covers(box) ? 100 : 0) + 20.0 * crossings;
}

bool LabelPlacer::covers(const QRectF& box) const {
    return std::ranges::any_of(labels_, [&](const Label& label) { return label.box.intersects(box); });
}

void LabelPlacer::draw() const {
    QPainter& painter = surface_.painter;
    const QFontMetricsF plain(plotFont(font_, 1));
    for (const Label& label : labels_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(surface_.colors.surface, 0.85));
        painter.drawRoundedRect(label.box, 5, 5);
        QPointF start(label.box.left() + kLabelPadding, label.box.center().y() + plain.capHeight() / 2);
        painter.setPen(label.color);
        painter.setFont(plotFont(font_, 1.1, true));
        painter.drawText(start, label.name);
        start.rx() += QFontMetricsF(painter.font()).horizontalAdvance(label.name);
        painter.setFont(plotFont(font_, 1));
        painter.drawText(start, label.detail);
    }
}

} // namespace reckoner::ui
