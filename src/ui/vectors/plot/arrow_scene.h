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

/// The two arrows, their angle and the chosen layers, drawn alike in the plane and in space.
class ArrowScene {
    Q_DECLARE_TR_FUNCTIONS(ArrowScene)

public:
    ArrowScene(const models::PlotData& plot, const models::PlotLayers& layers, const PlotCamera& camera)
        : plot_(plot), layers_(layers), camera_(camera) {}

    /// The points that a view should hold, the origin among them.
    QList<QVector3D> extent() const;
    void draw(const PlotSurface& surface) const;
    void placeLabels(const Colors& colors, LabelPlacer& labels) const;
    /// a and b come first.
    QList<PaintedPart> parts() const;

private:
    bool showsProjection() const { return layers_.projection && plot_.projection; }
    bool showsCross() const { return layers_.cross && plot_.cross && !plot_.cross->direction.isNull(); }
    /// The cross product is an area, and so is often far off the scale of a and b.
    QVector3D crossTip() const;
    QLineF lineTo(const QVector3D& tip) const { return {camera_.origin, camera_(tip)}; }
    /// From a's direction round to b's, at this distance in pixels. Empty without an angle to show.
    QPolygonF arc(double radius) const;
    double arcRadius() const;

    void drawParallelogram(const PlotSurface& surface) const;
    void drawAngle(const PlotSurface& surface) const;
    void drawRightAngle(const PlotSurface& surface, const QVector3D& corner, const QVector3D& one,
                        const QVector3D& other, double size) const;
    void drawProjection(const PlotSurface& surface) const;

    const models::PlotData& plot_;
    const models::PlotLayers& layers_;
    PlotCamera camera_;
};

} // namespace reckoner::ui
