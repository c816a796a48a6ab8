#pragma once

#include "ui/vectors/plot/plot_marks.h"

#include <QCoreApplication>

namespace reckoner::ui {

/// A parallel projection of the plot's space onto the page.
struct PlotCamera {
    QPointF origin;
    double pixelsPerUnit = 1;
    QVector3D right{1, 0, 0};
    QVector3D up{0, 1, 0};

    QPointF operator()(const QVector3D& point) const {
        return origin + pixelsPerUnit * QPointF(QVector3D::dotProduct(point, right), -QVector3D::dotProduct(point, up));
    }
};

/// The marks of a figure that are in the chosen layers, drawn alike in the plane and in space.
class ArrowScene {
    Q_DECLARE_TR_FUNCTIONS(ArrowScene)

public:
    ArrowScene(const models::PlotData& plot, const models::PlotLayers& layers, const PlotCamera& camera);

    /// The points that a view should hold, the origin among them.
    QList<QVector3D> extent() const;
    void draw(const PlotSurface& surface) const;
    void placeLabels(const Colors& colors, LabelPlacer& labels) const;
    /// The fields' vectors come first.
    QList<PaintedPart> parts() const;

private:
    static QString describe(const models::PlotMark& mark);
    QLineF lineOf(const models::PlotMark& mark) const { return {camera_(mark.from), camera_(mark.to)}; }
    /// At this distance in pixels from the corner.
    QPolygonF arc(const models::PlotMark& angle, double radius) const;
    double arcRadius(const models::PlotMark& angle) const;

    void drawDot(const PlotSurface& surface, const QVector3D& at, const QColor& color, double radius) const;
    void drawParallelogram(const PlotSurface& surface, const models::PlotMark& mark, const QColor& color) const;
    void drawAngle(const PlotSurface& surface, const models::PlotMark& angle) const;
    void drawRightAngle(const PlotSurface& surface, const QVector3D& corner, const std::array<QVector3D, 2>& ways,
                        double size, const QColor& color) const;
    void drawProjection(const PlotSurface& surface, const models::PlotMark& mark) const;
    void placeLabel(const models::PlotMark& mark, const Colors& colors, LabelPlacer& labels) const;

    QList<models::PlotMark> marks_;
    PlotCamera camera_;
};

QColor colorOfMark(const models::PlotMark& mark, const Colors& colors);

} // namespace reckoner::ui
