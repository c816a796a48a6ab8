#pragma once

#include "ui/vectors/plot/arrow_scene.h"

namespace reckoner::ui {

/// The grid and axes behind a plot in the plane.
class SquaredPaper {
public:
    SquaredPaper(const QRectF& area, const PlotCamera& camera);

    /// The side of the smallest square.
    GridStep step() const { return minor_; }
    void drawLines(const PlotSurface& surface) const;
    /// Leaves out numbers that a label would cover.
    void drawNumbers(const PlotSurface& surface, const QFont& font, int exponent, const LabelPlacer& labels) const;

private:
    QRectF area_;
    PlotCamera camera_;
    QRectF visible_;
    GridStep major_;
    GridStep minor_;
};

} // namespace reckoner::ui
