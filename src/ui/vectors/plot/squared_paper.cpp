#include "ui/vectors/plot/squared_paper.h"

#include <QPainter>

namespace reckoner::ui {

SquaredPaper::SquaredPaper(const QRectF& area, const PlotCamera& camera)
    : area_(area), camera_(camera),
      visible_(QPointF(area.left() - camera.origin.x(), camera.origin.y() - area.bottom()) / camera.pixelsPerUnit,
               area.size() / camera.pixelsPerUnit),
      major_(GridStep::atLeast(50 / camera.pixelsPerUnit)), minor_(major_.finer()) {}

void SquaredPaper::drawLines(const PlotSurface& surface) const {
    const auto rule = [&](const QList<double>& across, const QList<double>& upwards, const QColor& color) {
        // Filled on whole pixels, so that the lines are sharp.
        for (const double x : across) {
            const double left = std::floor(camera_.origin.x() + x * camera_.pixelsPerUnit);
            surface.painter.fillRect(QRectF(left, area_.top(), 1, area_.height()), color);
        }
        for (const double y : upwards) {
            const double top = std::floor(camera_.origin.y() - y * camera_.pixelsPerUnit);
            surface.painter.fillRect(QRectF(area_.left(), top, area_.width(), 1), color);
        }
    };
    for (const auto& [step, opacity] : {std::pair(minor_, 0.4), std::pair(major_, 0.6)}) {
        rule(step.ticks(visible_.left(), visible_.right()), step.ticks(visible_.top(), visible_.bottom()),
             withOpacity(surface.colors.line, opacity));
    }
    rule({0}, {0}, withOpacity(surface.colors.muted, 0.7));
}

void SquaredPaper::drawNumbers(const PlotSurface& surface, const QFont& font, int exponent,
                               const LabelPlacer& labels) const {
    QPainter& painter = surface.painter;
    painter.setFont(plotFont(font, 0.85));
    painter.setPen(surface.colors.muted);
    const QFontMetricsF metrics(painter.font());
    const auto write = [&](double value, bool onXAxis) {
        const QString text = tickLabel(value, exponent);
        QRectF box(0, 0, metrics.horizontalAdvance(text) + 2, metrics.height());
        const double offset = value * camera_.pixelsPerUnit;
        // When an axis is out of view, its numbers stay at the nearest edge.
        if (onXAxis) {
            box.moveTo(camera_.origin.x() + offset - box.width() / 2,
                       qBound(area_.top(), camera_.origin.y() + 4, area_.bottom() - box.height()));
        } else {
            box.moveTo(qBound(area_.left(), camera_.origin.x() - 5 - box.width(), area_.right() - box.width()),
                       camera_.origin.y() - offset - box.height() / 2);
        }
        if (value != 0 && area_.contains(box) && !labels.covers(box)) {
            painter.fillRect(box, surface.colors.surface);
            painter.drawText(QPointF(box.left() + 1, box.top() + metrics.ascent()), text);
        }
    };
    const double widest = metrics.horizontalAdvance(tickLabel(-3 * major_.length(), exponent)) + 16;
    const GridStep across = GridStep::atLeast(std::max(major_.length() * 0.99, widest / camera_.pixelsPerUnit));
    for (const double x : across.ticks(visible_.left(), visible_.right())) {
        write(x, true);
    }
    for (const double y : major_.ticks(visible_.top(), visible_.bottom())) {
        write(y, false);
    }
}

} // namespace reckoner::ui
