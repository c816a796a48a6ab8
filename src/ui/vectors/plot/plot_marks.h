#pragma once

#include "ui/common/grid_step.h"
#include "ui/vectors/plot/plot_canvas.h"

#include <QFont>
#include <QLineF>

namespace reckoner::ui {

/// "2.5", or "2.5e30" in a plot whose exponent is 30.
QString tickLabel(double value, int plotExponent);

QColor withOpacity(QColor color, double opacity);
QFont plotFont(const QFont& base, double scale, bool bold = false);

void drawPlotArrow(QPainter& painter, const QLineF& line, const QColor& color, double width);
void drawGuideLine(QPainter& painter, const QLineF& line, const QColor& color);

/// Puts each label beside its point, inside the plot and as clear as it can be of lines and earlier labels.
class LabelPlacer {
public:
    LabelPlacer(const PlotSurface& surface, const QFont& font) : surface_(surface), font_(font) {}

    void avoid(const QLineF& line) { lines_ << line; }
    /// `name` is bold. `towards` is the side of the anchor that would be best.
    void add(QPointF anchor, QPointF towards, const QString& name, const QString& detail, const QColor& color);
    void draw() const;
    /// Whether anything drawn there would be partly hidden.
    bool covers(const QRectF& box) const;

private:
    struct Label {
        QRectF box;
        QString name;
        QString detail;
        QColor color;
    };

    double clutterAt(const QRectF& box) const;

    const PlotSurface& surface_;
    QFont font_;
    QList<QLineF> lines_;
    QList<Label> labels_;
};

} // namespace reckoner::ui
